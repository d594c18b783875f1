# A family's own files.

own_file_skipped: "I skipped {count} of your own files. To see why, type, companion check."
