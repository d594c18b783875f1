"""Train the reader, models/reader.onnx, from the lines in corpus/."""
