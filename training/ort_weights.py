"""Read the weights in one of Moonshine's .ort files."""

import re
import sys
from pathlib import Path

import onnxruntime

_TYPES = {1: "float32", 2: "uint8"}


class OrtWeights:
    """An ORT file's tensors. The export lost the matrices' names, so they go by the node that uses them."""

    def __init__(self, path: Path):
        # The generated reader imports its own parts as a top-level package.
        sys.path.append(str(Path(onnxruntime.__file__).parent / "tools" / "ort_format_model"))
        from ort_flatbuffers_py.fbs.InferenceSession import InferenceSession

        self.content, self._tensors, self._matrices = path.read_bytes(), {}, {}
        self._read(InferenceSession.GetRootAs(self.content, 0).Model().Graph())

    def __contains__(self, name):
        return name in self._tensors

    def stored(self, name):
        return self._tensors[self._matrices.get(name, name)]

    def offset(self, name):
        """Where its bytes begin in the file."""
        return self.content.index(self.stored(name).tobytes())

    def quantisation(self, name):
        """A quantised matrix's scale and zero point."""
        stem = self._matrices.get(name, name)
        return tuple(self._tensors[stem.replace("_quantized", suffix)] for suffix in ("_scale", "_zero_point"))

    def _read(self, graph):
        for tensor in map(graph.Initializers, range(graph.InitializersLength())):
            if tensor.DataType() in _TYPES and tensor.RawDataLength():
                shape = [tensor.Dims(axis) for axis in range(tensor.DimsLength())]
                values = tensor.RawDataAsNumpy().view(_TYPES[tensor.DataType()]).reshape(shape)
                self._tensors[_plain(tensor.Name())] = values
        for node in map(graph.Nodes, range(graph.NodesLength())):
            inputs = [_plain(node.Inputs(index)) for index in range(node.InputsLength())]
            if node.OpType() == b"If":
                self._read(node.Attributes(0).G())
            elif node.Name().endswith(b"/MatMul_quant"):
                layer = _plain(node.Name()).strip("/").removesuffix("/MatMul_quant")
                self._matrices[layer.replace("/", ".")] = inputs[1]


def _plain(name):
    return re.sub(r"_merged_0|model[./]decoder[./]", "", name.decode())
