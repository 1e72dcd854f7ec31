package org.arpent.onnx;

import ai.onnx.proto.OnnxMl.AttributeProto;
import ai.onnx.proto.OnnxMl.AttributeProto.AttributeType;
import ai.onnx.proto.OnnxMl.GraphProto;
import ai.onnx.proto.OnnxMl.ModelProto;
import ai.onnx.proto.OnnxMl.NodeProto;
import ai.onnx.proto.OnnxMl.OperatorSetIdProto;
import ai.onnx.proto.OnnxMl.TensorProto;
import ai.onnx.proto.OnnxMl.TensorProto.DataType;
import ai.onnx.proto.OnnxMl.TypeProto;
import ai.onnx.proto.OnnxMl.ValueInfoProto;
import com.google.protobuf.ByteString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/** Writes an ONNX graph. Each method adds a value, and returns its name for later operators to take. */
final class Graph {
    /** In a shape, the number of subwords, which is known only when the graph runs. */
    static final long ROWS = -1;

    /** Begins the names of scratch outputs. The number of the buffer follows. */
    static final String SCRATCH = "scratch";

    private static final String RUNTIME_DOMAIN = "com.microsoft";
    private static final Set<String> RUNTIME_OPERATORS =
            Set.of("DynamicQuantizeMatMul", "FusedMatMul", "SkipLayerNormalization", "Gelu", "FastGelu");

    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("layer");
    private int values;

    String input(String name, long... shape) {
        graph.addInput(floats(name, shape));
        return name;
    }

    /** Makes the value that was added last an output, and returns its new name. */
    String output(String name, String value, long... shape) {
        NodeProto.Builder node = graph.getNodeBuilder(graph.getNodeCount() - 1);
        if (!node.getOutput(0).equals(value)) {
            throw new IllegalArgumentException(value + " is not the last value");
        }
        node.setOutput(0, name);
        graph.addOutput(floats(name, shape));
        return name;
    }

    /** The same, for a value that nobody reads, but that the caller finds room for in the numbered buffer. */
    String scratch(int buffer, String value, long... shape) {
        return output(SCRATCH + buffer + "-" + value, value, shape);
    }

    String constant(float[] values, long... shape) {
        return constant(DataType.FLOAT, bytes(values), shape);
    }

    String constant(byte[] values, long... shape) {
        return constant(DataType.INT8, values, shape);
    }

    String integers(long... values) {
        ByteBuffer bytes = ByteBuffer.allocate(Long.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asLongBuffer().put(values);
        return constant(DataType.INT64, bytes.array(), values.length);
    }

    private String constant(DataType type, byte[] bytes, long... shape) {
        String name = "constant" + values++;
        graph.addInitializer(TensorProto.newBuilder()
                .setName(name)
                .setDataType(type.getNumber())
                .addAllDims(Arrays.stream(shape).boxed().toList())
                .setRawData(ByteString.copyFrom(bytes)));
        return name;
    }

    String apply(String operator, String... inputs) {
        return apply(operator, List.of(), inputs);
    }

    String apply(String operator, List<AttributeProto> attributes, String... inputs) {
        String name = operator + values++;
        graph.addNodeBuilder()
                .setName(name)
                .setOpType(operator)
                .setDomain(RUNTIME_OPERATORS.contains(operator) ? RUNTIME_DOMAIN : "")
                .addAllInput(List.of(inputs))
                .addOutput(name)
                .addAllAttribute(attributes);
        return name;
    }

    static AttributeProto integer(String name, long value) {
        return attribute(name, AttributeType.INT).setI(value).build();
    }

    static AttributeProto real(String name, float value) {
        return attribute(name, AttributeType.FLOAT).setF(value).build();
    }

    static AttributeProto list(String name, Long... values) {
        return attribute(name, AttributeType.INTS).addAllInts(List.of(values)).build();
    }

    private static AttributeProto.Builder attribute(String name, AttributeType type) {
        return AttributeProto.newBuilder().setName(name).setType(type);
    }

    private static ValueInfoProto.Builder floats(String name, long... shape) {
        TypeProto.Builder type = TypeProto.newBuilder();
        TypeProto.Tensor.Builder tensor = type.getTensorTypeBuilder().setElemType(DataType.FLOAT.getNumber());
        for (long length : shape) {
            var axis = tensor.getShapeBuilder().addDimBuilder();
            if (length == ROWS) {
                axis.setDimParam("rows");
            } else {
                axis.setDimValue(length);
            }
        }
        return ValueInfoProto.newBuilder().setName(name).setType(type);
    }

    /** The bytes of an ONNX file. */
    byte[] toModel() {
        return ModelProto.newBuilder()
                .setIrVersion(8)
                .addOpsetImport(OperatorSetIdProto.newBuilder().setVersion(17))
                .addOpsetImport(OperatorSetIdProto.newBuilder()
                        .setDomain(RUNTIME_DOMAIN)
                        .setVersion(1))
                .setGraph(graph)
                .build()
                .toByteArray();
    }

    /** Floats as little-endian bytes. */
    static byte[] bytes(float[] values) {
        ByteBuffer bytes = ByteBuffer.allocate(Float.BYTES * values.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.asFloatBuffer().put(values);
        return bytes.array();
    }
}
