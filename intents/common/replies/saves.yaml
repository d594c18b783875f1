save_restored: Our saved story was damaged, so I went back to my backup. The latest moves may be missing.
save_lost: Our saved story was damaged, and I have no backup. I've kept the old file, and we'll start a new story.
save_mended: Our saved story was damaged, so I mended it as well as I could. We can play on.
save_behind: My backup was newer than our saved story, so I carried on from the backup. The latest moves may be missing.
