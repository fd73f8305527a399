#include "sinew/packer/import/fbx/mesh.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <utility>

#include "sinew/packer/import/fbx/material.h"
#include "sinew/packer/import/fbx/skin.h"
#include "sinew/packer/import/fbx/surface.h"
#include "sinew/packer/import/fbx/triangulate.h"
#include "sinew/packer/import/internal/import_error.h"
#include "sinew/packer/support/text.h"
#include "sinew/packer/support/unique_names.h"

namespace sinew::packer::internal::fbx {
namespace {

constexpr size_t kMaxCorners = 10'000;  // Of one polygon.
constexpr char kTriangulate[] = "Triangulate the mesh when exporting.";

// Corners that agree in all of this share a vertex.
struct Vertex {
  using Bits = std::array<uint32_t, 10>;

  uint32_t point = 0;
  Float3 normal, tangent;
  float handedness = 1;
  Float2 uv;
};

// A part, and the point that each of its vertices comes from.
struct Part {
  RawMeshPart raw;
  std::vector<uint32_t> points;
};

// Moves a mesh without moving its node's children, so it is baked into the vertices.
DoubleTransform GeometricTransform(const Properties& node) {
  return {node.Vector("GeometricTranslation"), FromEuler(node.Vector("GeometricRotation")),
          node.Vector("GeometricScaling", kOnes)};
}

class MeshReader {
 public:
  MeshReader(const Scene& scene, const Skeleton& skeleton, const Space& space, size_t joint)
      : document_(scene.document()),
        ledger_(scene.ledger()),
        source_(skeleton.sources[joint]),
        record_(source_.geometry->record),
        surface_(*source_.geometry, skeleton.raw.joints[joint].name, document_),
        skin_(ReadSkin(scene, skeleton, space, joint, surface_.points().size())),
        placement_(space.PointMatrix() * GeometricTransform(source_.node->properties)),
        is_mirrored_(Determinant(placement_) < 0),
        normal_placement_(Cofactors(placement_)),
        normals_(surface_.Normals()),
        tangents_(surface_.Tangents()),
        binormals_(surface_.Binormals()) {}

  RawMesh Read(Materials& materials) {
    const std::vector<const Object*> slots = source_.node->Sources("Material");
    SpendOnPolygons();
    std::vector<Part> parts;
    for (const auto& [slot, corners] : TrianglesBySlot(slots.size())) {
      const Material& material = materials.Get(slots.empty() ? nullptr : slots[slot]);
      AddInfluences(parts.emplace_back(MakePart(corners, material)));
    }
    for (const BlendShape& shape : source_.shapes) AddMorphTarget(shape, parts);

    RawMesh mesh = {.joints = std::move(skin_.joints)};
    mesh.parts.reserve(parts.size());
    for (Part& part : parts) mesh.parts.push_back(std::move(part.raw));
    return mesh;
  }

 private:
  // All are checked before any is triangulated.
  void SpendOnPolygons() const {
    const std::vector<Corner>& corners = surface_.corners();
    for (size_t first = 0, end = 0; first < corners.size(); first = end) {
      while (end < corners.size() && corners[end].polygon == corners[first].polygon) ++end;
      const size_t count = end - first;
      if (count > kMaxCorners) {
        record_.Fail("a polygon has more corners than the limit of " + Grouped(kMaxCorners),
                     kTriangulate);
      }
      ledger_.Spend(record_, count, 3 * sizeof(size_t));
    }
  }

  // Three corners for each triangle, by the index of their material.
  std::map<size_t, std::vector<size_t>> TrianglesBySlot(size_t slot_count) const {
    const std::vector<Corner>& corners = surface_.corners();
    const std::vector<Double3> slots = surface_.MaterialIndices();
    std::map<size_t, std::vector<size_t>> by_slot;
    std::vector<Double3> outline;
    std::vector<Triangle> triangles;
    const CountSteps count_steps = [&](uint64_t steps) {
      ledger_.Work(record_, steps, "cutting the polygons up to here into triangles", kTriangulate);
    };
    for (size_t first = 0; first < corners.size(); first += outline.size()) {
      outline.clear();
      for (size_t i = first; i < corners.size() && corners[i].polygon == corners[first].polygon;) {
        outline.push_back(surface_.points()[corners[i++].point]);
      }
      if (outline.size() < 3) {
        ledger_.Warn(record_, "points and lines are left out");
        continue;
      }

      Triangulate(outline, count_steps, triangles);
      const double slot = slots.empty() ? 0 : slots[first].x;
      const bool is_known = slot >= 0 && slot < static_cast<double>(slot_count);
      std::vector<size_t>& list = by_slot[is_known ? static_cast<size_t>(slot) : 0];
      for (Triangle triangle : triangles) {
        if (is_mirrored_) std::swap(triangle[1], triangle[2]);
        list.insert(list.end(), {first + triangle[0], first + triangle[1], first + triangle[2]});
      }
    }
    return by_slot;
  }

  Double3 PlaceNormal(Double3 normal) const {
    return Unit(TransformVector(normal_placement_, normal)) * (is_mirrored_ ? -1 : 1);
  }
  bool has_tangents() const { return !normals_.empty() && !tangents_.empty(); }

  Vertex MakeVertex(size_t corner) const {
    Vertex vertex = {.point = surface_.corners()[corner].point};
    if (!normals_.empty()) vertex.normal = Narrow(PlaceNormal(normals_[corner]));
    if (has_tangents()) {
      vertex.tangent = Narrow(Unit(TransformVector(placement_, tangents_[corner])));
      const bool is_flipped = !binormals_.empty() && Dot(Cross(normals_[corner], tangents_[corner]),
                                                         binormals_[corner]) < 0;
      vertex.handedness = is_flipped != is_mirrored_ ? -1 : 1;
    }
    return vertex;
  }

  Part MakePart(const std::vector<size_t>& corners, const Material& material) {
    const auto [set, is_new_set] = uv_sets_.try_emplace(material.uv_set);
    if (is_new_set) set->second = surface_.Uvs(material.uv_set);
    const std::vector<Double3>& uvs = set->second;

    Part part = {.raw = {.material = material.raw}};
    RawMeshPart& raw = part.raw;
    std::map<Vertex::Bits, uint32_t> indices;
    raw.indices.reserve(corners.size());
    for (const size_t corner : corners) {
      Vertex vertex = MakeVertex(corner);
      if (!uvs.empty()) {
        const Double3 uv = TransformPoint(material.uv_placement, uvs[corner]);
        vertex.uv = {static_cast<float>(uv.x), static_cast<float>(1 - uv.y)};  // FBX has v upward.
      }
      const auto [entry, is_new] = indices.try_emplace(std::bit_cast<Vertex::Bits>(vertex),
                                                       static_cast<uint32_t>(part.points.size()));
      raw.indices.push_back(entry->second);
      if (!is_new) continue;
      ledger_.Spend(record_, 1, sizeof vertex);
      ledger_.CheckRoom(record_, indices.size(), 2 * sizeof vertex);  // For the map itself.
      part.points.push_back(vertex.point);
      raw.positions.push_back(Narrow(TransformPoint(placement_, surface_.points()[vertex.point])));
      if (!normals_.empty()) raw.normals.push_back(vertex.normal);
      if (has_tangents()) raw.tangents.push_back(ToFloat4(vertex.tangent, vertex.handedness));
      if (!uvs.empty()) raw.uvs.push_back(vertex.uv);
    }
    return part;
  }

  void AddInfluences(Part& part) const {
    if (skin_.influences.empty()) return;
    size_t most = 0;
    for (const uint32_t point : part.points) most = std::max(most, skin_.influences[point].size());
    ledger_.Spend(record_, part.points.size(), most * sizeof(Influence));
    part.raw.influences = static_cast<int>(most);
    part.raw.joints.resize(part.points.size() * most);
    part.raw.weights.resize(part.points.size() * most);
    for (size_t vertex = 0; vertex < part.points.size(); ++vertex) {
      size_t at = vertex * most;
      for (const Influence& influence : skin_.influences[part.points[vertex]]) {
        part.raw.joints[at] = influence.joint;
        part.raw.weights[at++] = influence.weight;
      }
    }
  }

  // What a shape adds to each point, from an array that only lists some. Empty if that is nothing.
  std::vector<Double3> ReadOffsets(const BlendShape& shape, std::string_view name) const {
    const Record& record = *shape.offsets;
    const std::vector<Double3> listed = ReadVectors(record[name], document_);
    if (std::ranges::all_of(listed, [](Double3 offset) { return Equal(offset, {}); })) return {};
    const std::vector<int64_t> points = document_.Integers(record["Indexes"]);
    if (listed.size() != points.size()) {
      record.Fail("the shape " + Quoted(shape.name) + " has " + Counted(listed.size(), "offset") +
                      " for " + Counted(points.size(), "point"),
                  kCopyAgain);
    }
    ledger_.Spend(record, surface_.points().size(), 1);
    std::vector<Double3> offsets(surface_.points().size());
    for (size_t i = 0; i < points.size(); ++i) {
      if (static_cast<uint64_t>(points[i]) >= offsets.size()) {
        record.Fail("the shape " + Quoted(shape.name) + " moves point " +
                    std::to_string(points[i]) + ", but the mesh has " +
                    std::to_string(offsets.size()));
      }
      const double share = shape.mask.size() == points.size() ? shape.mask[i] / 100 : 1;
      offsets[static_cast<size_t>(points[i])] = listed[i] * share;
    }
    return offsets;
  }

  void AddMorphTarget(const BlendShape& shape, std::vector<Part>& parts) const {
    const std::vector<Double3> moves = ReadOffsets(shape, "Vertices");
    const std::vector<Double3> turns = ReadOffsets(shape, "Normals");
    for (Part& part : parts) {
      ledger_.Spend(record_, 1, sizeof(RawMorphTarget) + part.points.size());
      RawMorphTarget& target = part.raw.morph_targets.emplace_back();
      target.positions =
          Spread(moves, part, [&](Double3 move) { return TransformVector(placement_, move); });
      if (normals_.empty()) continue;
      target.normals =
          Spread(turns, part, [&](Double3 turn) { return PlaceNormal(turn) * Length(turn); });
    }
  }

  // The offset of each of a part's vertices, or none if all are zero.
  template <typename Place>
  std::vector<Float3> Spread(const std::vector<Double3>& offsets, const Part& part,
                             Place place) const {
    const auto is_still = [&](uint32_t point) { return Equal(offsets[point], {}); };
    if (offsets.empty() || std::ranges::all_of(part.points, is_still)) return {};
    ledger_.Spend(record_, part.points.size(), sizeof(Float3));
    std::vector<Float3> spread;
    spread.reserve(part.points.size());
    for (const uint32_t point : part.points) spread.push_back(Narrow(place(offsets[point])));
    return spread;
  }

  const Document& document_;
  Ledger& ledger_;
  const JointSource& source_;
  const Record& record_;
  const Surface surface_;
  Skin skin_;
  const DoubleMatrix placement_;  // From the file's points to the node's space in metres.
  const bool is_mirrored_;
  const DoubleMatrix normal_placement_;
  const std::vector<Double3> normals_, tangents_, binormals_;
  std::map<std::string_view, std::vector<Double3>> uv_sets_;
};

}  // namespace

std::vector<RawMesh> ReadMeshes(const Scene& scene, const Skeleton& skeleton, const Space& space,
                                const SourceFile& source) {
  Materials materials(scene, source);
  UniqueNames names;
  std::vector<RawMesh> meshes;
  for (size_t joint = 0; joint < skeleton.sources.size(); ++joint) {
    const JointSource& node = skeleton.sources[joint];
    if (node.geometry == nullptr) continue;
    RawMesh& mesh = meshes.emplace_back(MeshReader(scene, skeleton, space, joint).Read(materials));
    mesh.name = names.TakeForPath(skeleton.raw.joints[joint].name);
    mesh.morph_channels.reserve(node.shapes.size());
    for (size_t i = 0; i < node.shapes.size(); ++i) {
      mesh.morph_channels.push_back(skeleton.raw.extra_channels[node.first_shape_channel + i].name);
    }
  }
  return meshes;
}

}  // namespace sinew::packer::internal::fbx
