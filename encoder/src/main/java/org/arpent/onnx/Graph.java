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
    private static final String RUNTIME_DOMAIN = "com.microsoft";
    private static final Set<String> RUNTIME_OPERATORS =
            Set.of("DynamicQuantizeMatMul", "FusedMatMul", "SkipLayerNormalization", "Gelu", "FastGelu");

    private final GraphProto.Builder graph = GraphProto.newBuilder().setName("layer");
    private int values;

    /** A matrix of floats, with any number of rows. */
    String input(String name, int columns) {
        ValueInfoProto.Builder input = floats(name);
        var shape = input.getTypeBuilder().getTensorTypeBuilder().getShapeBuilder();
        shape.addDimBuilder().setDimParam("rows");
        shape.addDimBuilder().setDimValue(columns);
        graph.addInput(input);
        return name;
    }

    /** Makes a value an output, under this name. */
    void output(String name, String value) {
        for (NodeProto.Builder node : graph.getNodeBuilderList()) {
            for (int i = 0; i < node.getInputCount(); i++) {
                node.setInput(i, node.getInput(i).equals(value) ? name : node.getInput(i));
            }
            node.setOutput(0, node.getOutput(0).equals(value) ? name : node.getOutput(0));
        }
        graph.addOutput(floats(name));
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

    private static ValueInfoProto.Builder floats(String name) {
        TypeProto.Builder type = TypeProto.newBuilder();
        type.getTensorTypeBuilder().setElemType(DataType.FLOAT.getNumber());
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
