/** Describes a computation in ONNX. A value is known by its name. */

import { create, type MessageInitShape, toBinary } from "@bufbuild/protobuf";
import {
  AttributeProto_AttributeType as AttributeType,
  ModelProtoSchema,
  type NodeProtoSchema,
  TensorProto_DataLocation as DataLocation,
  TensorProto_DataType as DataType,
  type TensorProtoSchema,
  type ValueInfoProtoSchema,
} from "onnx-buf";
import type { Tensors } from "./safetensors.ts";

/** ONNX tells whole numbers from floats, so a whole one is given as a bigint. */
type Attributes = Record<string, bigint | bigint[] | number>;

const FORMAT_VERSION = 9n;
const OPERATOR_SETS = [{ domain: "", version: 20n }, { domain: "com.microsoft", version: 1n }];

export class Graph {
  /** Kept beside the description, which saves the runtime from copying them twice. */
  readonly weights: { path: string; data: Uint8Array }[] = [];
  readonly #inputs: MessageInitShape<typeof ValueInfoProtoSchema>[] = [];
  readonly #constants: MessageInitShape<typeof TensorProtoSchema>[] = [];
  readonly #nodes: MessageInitShape<typeof NodeProtoSchema>[] = [];

  constructor(readonly tensors: Tensors) {}

  input(name: string, type: "FLOAT" | "INT32"): string {
    this.#inputs.push(valueInfo(name, DataType[type]));
    return name;
  }

  weight(name: string): string {
    this.weights.push({ path: name, data: new Uint8Array(this.tensors.read(name).buffer) });
    this.#constants.push({
      name,
      dataType: DataType.FLOAT,
      dims: this.tensors.shape(name).map(BigInt),
      dataLocation: DataLocation.EXTERNAL,
      externalData: [{ key: "location", value: name }],
    });
    return name;
  }

  /** An operator that is not standard is named with its domain, as in `com.microsoft:Attention`. */
  apply(operator: string, inputs: string[], attributes: Attributes = {}): string {
    const [opType, domain] = operator.split(":").reverse();
    const output = `${opType}${this.#nodes.length}`;
    const attribute = Object.entries(attributes).map(([name, value]) => ({
      name,
      ...typed(value),
    }));
    this.#nodes.push({ opType, domain, input: inputs, output: [output], attribute });
    return output;
  }

  encode(output: string): Uint8Array {
    const model = create(ModelProtoSchema, {
      irVersion: FORMAT_VERSION,
      opsetImport: OPERATOR_SETS,
      graph: {
        input: this.#inputs,
        initializer: this.#constants,
        node: this.#nodes,
        output: [valueInfo(output, DataType.FLOAT)],
      },
    });
    return toBinary(ModelProtoSchema, model);
  }
}

function valueInfo(
  name: string,
  elemType: DataType,
): MessageInitShape<typeof ValueInfoProtoSchema> {
  return { name, type: { value: { case: "tensorType", value: { elemType } } } };
}

function typed(value: Attributes[string]) {
  if (Array.isArray(value)) return { type: AttributeType.INTS, ints: value };
  if (typeof value === "bigint") return { type: AttributeType.INT, i: value };
  return { type: AttributeType.FLOAT, f: value };
}
