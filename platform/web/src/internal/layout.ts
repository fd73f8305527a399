/** How a C type lies in WebAssembly's memory, and what it is in JavaScript. */
export interface Layout<T> {
  readonly size: number;
  readonly alignment: number;
  read(view: DataView, at: number): T;
  write(view: DataView, at: number, value: T): void;
}

function scalar<T>(size: number, read: Layout<T>["read"], write: Layout<T>["write"]): Layout<T> {
  return { size, alignment: size, read, write };
}

export const bool = scalar<boolean>(
  1,
  (view, at) => view.getUint8(at) !== 0,
  (view, at, value) => view.setUint8(at, value ? 1 : 0),
);
/** Also a size_t or a pointer. */
export const i32 = scalar<number>(
  4,
  (view, at) => view.getInt32(at, true),
  (view, at, value) => view.setInt32(at, value, true),
);
export const i64 = scalar<bigint>(
  8,
  (view, at) => view.getBigInt64(at, true),
  (view, at, value) => view.setBigInt64(at, value, true),
);
export const u64 = scalar<bigint>(8, (view, at) => view.getBigUint64(at, true), i64.write);
export const f32 = scalar<number>(
  4,
  (view, at) => view.getFloat32(at, true),
  (view, at, value) => view.setFloat32(at, value, true),
);
export const f64 = scalar<number>(
  8,
  (view, at) => view.getFloat64(at, true),
  (view, at, value) => view.setFloat64(at, value, true),
);

/** Several numbers of one type. Any that are missing are written as NaN. */
export function tuple<T extends readonly number[]>(of: Layout<number>, count: number): Layout<T> {
  return {
    size: of.size * count,
    alignment: of.alignment,
    read(view, at) {
      const values: number[] = [];
      for (let i = 0; i < count; i++) values.push(of.read(view, at + i * of.size));
      return values as readonly number[] as T;
    },
    write(view, at, values) {
      for (let i = 0; i < count; i++) of.write(view, at + i * of.size, values[i] ?? Number.NaN);
    },
  };
}

export interface Field {
  readonly name: string;
  readonly offset: number;
  readonly layout: Layout<unknown>;
}

/** Writing skips the fields that are left out. */
export interface Struct<T> extends Layout<T> {
  readonly fields: readonly Field[];
  write(view: DataView, at: number, value: Partial<T>): void;
}

const roundUp = (size: number, alignment: number) => Math.ceil(size / alignment) * alignment;

/** Lays fields out as a C compiler does. */
export function struct<T>(layouts: { [Name in keyof T]: Layout<T[Name]> }): Struct<T> {
  const fields: Field[] = [];
  let end = 0;
  let alignment = 1;
  for (const [name, layout] of Object.entries<Layout<unknown>>(layouts)) {
    const offset = roundUp(end, layout.alignment);
    fields.push({ name, offset, layout });
    end = offset + layout.size;
    alignment = Math.max(alignment, layout.alignment);
  }
  return {
    size: roundUp(end, alignment),
    alignment,
    fields,
    read(view, at) {
      const values: Record<string, unknown> = {};
      for (const { name, offset, layout } of fields) values[name] = layout.read(view, at + offset);
      return values as T;
    },
    write(view, at, values) {
      for (const { name, offset, layout } of fields) {
        const value = values[name as keyof T];
        if (value !== undefined) layout.write(view, at + offset, value);
      }
    },
  };
}

/** A struct that begins with its own size, which writing fills in. */
export function sized<T>(layouts: { [Name in keyof T]: Layout<T[Name]> }): Struct<T> {
  const whole = struct<object>({ size: i32, ...layouts }) as Struct<T>;
  return {
    ...whole,
    write(view, at, values) {
      i32.write(view, at, whole.size);
      whole.write(view, at, values);
    },
  };
}

export function offsetOf<T>({ fields }: Struct<T>, field: keyof T): number {
  return (fields.find(({ name }) => name === field) as Field).offset;
}
