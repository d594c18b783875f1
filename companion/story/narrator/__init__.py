"""The companion as narrator: it sets the scene, asks a hero, rolls for their idea and tells what comes of it."""
