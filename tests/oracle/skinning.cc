#include "sinew/tests/oracle/skinning.h"

#include <cstddef>
#include <cstdint>

#include "sinew/base/math/matrix.h"
#include "sinew/base/math/vector.h"

namespace sinew::oracle {
namespace {

template <typename T>
T* Group(Span<T> buffer, size_t stride, size_t width, size_t index) {
  return buffer.data() + index * (stride == 0 ? width : stride / sizeof(T));
}

Matrix MatrixOfVertex(const SkinningJob& job, size_t vertex) {
  const auto count = static_cast<size_t>(job.influences);
  if (count == 0) return job.palette[0];
  const uint16_t* joints = Group(job.joints, job.joints_stride, count, vertex);
  const float* weights = Group(job.weights, job.weights_stride, count, vertex);
  Matrix sum;
  for (int c = 0; c < 4; ++c) {
    sum.columns[c] = job.palette[joints[0]].columns[c] * weights[0];
    for (size_t i = 1; i < count; ++i) {
      sum.columns[c] += job.palette[joints[i]].columns[c] * weights[i];
    }
  }
  return sum;
}

Float3 Finish(Float3 direction, NormalMode mode) {
  return mode == NormalMode::kFast ? direction : Normalize(direction);
}

// Works out the last row too, where the scalar operator* assumes it, as a zero there has a sign.
Matrix Product(const Matrix& a, const Matrix& b) {
  Matrix product;
  for (int c = 0; c < 4; ++c) {
    const Float4 v = b.columns[c];
    product.columns[c] = a.columns[0] * v.x + a.columns[1] * v.y + a.columns[2] * v.z;
  }
  product.columns[3] += a.columns[3];
  return product;
}

Matrix Transposed(const Matrix& m) {
  const auto& [a, b, c, d] = m.columns;
  return {{{a.x, b.x, c.x, d.x}, {a.y, b.y, c.y, d.y}, {a.z, b.z, c.z, d.z}, {a.w, b.w, c.w, d.w}}};
}

Matrix Convert(const Matrix& model, const Convention& convention, bool both_sides) {
  if (convention == Convention{}) return model;
  const auto vector = [](SignedAxis axis) {
    constexpr Float3 kAxes[] = {{1, 0, 0},  {0, 1, 0},  {0, 0, 1},
                                {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
    return kAxes[static_cast<int>(axis)];
  };
  const Matrix axes =
      FromColumns(vector(convention.x), vector(convention.y), vector(convention.z), {});
  Matrix m = Product(Transposed(axes), model);
  if (both_sides) m = Product(m, axes);
  const float units = convention.units_per_meter;
  for (int c = both_sides ? 3 : 0; c < 4; ++c) {
    m.columns[c] = m.columns[c] * Float4{units, units, units, 1};
  }
  return m;
}

}  // namespace

void Run(const SkinningJob& job) {
  for (size_t v = 0; v < job.input.positions.size(); ++v) {
    const Matrix m = MatrixOfVertex(job, v);
    const Float3 x = Xyz(m.columns[0]), y = Xyz(m.columns[1]), z = Xyz(m.columns[2]);
    const Float3 p = job.input.positions[v];
    job.output.positions[v] = (x * p.x + y * p.y) + (z * p.z + Translation(m));

    const bool any_scale = job.normal_mode == NormalMode::kAnyScale;
    const float sign = any_scale && Determinant(m) < 0 ? -1.0f : 1.0f;
    if (!job.output.normals.empty()) {
      const Matrix n = any_scale ? FromColumns(Cross(y, z), Cross(z, x), Cross(x, y), {}) : m;
      job.output.normals[v] =
          Finish(TransformVector(n, job.input.normals[v]) * sign, job.normal_mode);
    }
    if (!job.output.tangents.empty()) {
      const Float4 t = job.input.tangents[v];
      job.output.tangents[v] =
          ToFloat4(Finish(TransformVector(m, Xyz(t)), job.normal_mode), t.w * sign);
    }
  }
}

void Run(const MorphJob& job) {
  const Vertices& out = job.output;
  for (size_t v = 0; v < job.input.positions.size(); ++v) {
    out.positions[v] = job.input.positions[v];
    if (!out.normals.empty()) out.normals[v] = job.input.normals[v];
    if (!out.tangents.empty()) out.tangents[v] = job.input.tangents[v];
  }
  const MorphTargets& targets = job.targets;
  for (size_t target = 0; target < job.weights.size(); ++target) {
    const float weight = job.weights[target];
    if (weight == 0) continue;
    for (size_t i = targets.starts[target]; i < targets.starts[target + 1]; ++i) {
      const size_t v = targets.vertices[i];
      if (!targets.positions.empty()) out.positions[v] += targets.positions[i] * weight;
      if (!targets.normals.empty() && !out.normals.empty()) {
        out.normals[v] += targets.normals[i] * weight;
      }
      if (!targets.tangents.empty() && !out.tangents.empty()) {
        Float4& tangent = out.tangents[v];
        tangent = ToFloat4(Xyz(tangent) + targets.tangents[i] * weight, tangent.w);
      }
    }
  }
}

void Run(const PaletteJob& job) {
  const bool by_rows = job.format.layout == MatrixLayout::k4x4ByRows ||
                       job.format.layout == MatrixLayout::k3x4ByRows;
  for (size_t i = 0; i < job.joints.size(); ++i) {
    const Matrix model =
        Convert(job.model[job.joints[i]], job.format.convention, job.mesh_is_converted);
    const Matrix product = Product(model, job.inverse_binds[i]);
    const Matrix m = by_rows ? Transposed(product) : product;
    float* out = Group(job.output, job.format.stride, FloatCount(job.format.layout), i);
    for (int line = 0; line < (job.format.layout == MatrixLayout::k3x4ByRows ? 3 : 4); ++line) {
      *out++ = m.columns[line].x;
      *out++ = m.columns[line].y;
      *out++ = m.columns[line].z;
      if (job.format.layout != MatrixLayout::k3x4ByColumns) *out++ = m.columns[line].w;
    }
  }
}

}  // namespace sinew::oracle
