#include "sinew/tests/packer/export/gltf_poser.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <set>
#include <stdexcept>

#include "sinew/tests/packer/cli/tool_testing.h"

namespace sinew::testing {
namespace {

using exact::Affine;
using exact::Mix;
using exact::Vector;

size_t Whole(const JsonValue& number) { return static_cast<size_t>(number.number); }

uint32_t Integer(std::string_view bytes, size_t offset, size_t size = 4) {
  uint32_t number = 0;
  while (size-- > 0) number = number << 8 | static_cast<uint8_t>(bytes.at(offset + size));
  return number;
}

Numbers NumbersOf(const JsonValue& array) {
  Numbers numbers(array.children.size());
  std::ranges::transform(array.children, numbers.begin(), &JsonValue::number);
  return numbers;
}

Vector VectorAt(const Numbers& numbers, size_t index, size_t width) {
  Vector vector = {};
  for (size_t i = 0; i < width; ++i) vector[i] = numbers.at(index * width + i);
  return vector;
}

Affine MatrixAt(const Numbers& numbers, size_t index) {
  Affine matrix;
  for (size_t column = 0; column < 4; ++column) {
    matrix[column] = VectorAt(numbers, 4 * index + column, 4);
  }
  return matrix;
}

Vector Apply(const Affine& m, const Vector& p) {
  return Mix(Mix(m[0], p[0], m[1], p[1]), 1, Mix(m[2], p[2], m[3], 1), 1);
}

Numbers Interpolate(const Numbers& times, const Numbers& values, const std::string& mode,
                    bool is_rotation, double time) {
  const bool cubic = mode == "CUBICSPLINE";
  const size_t width = values.size() / times.size() / (cubic ? 3 : 1);
  const auto key = [&](size_t index, size_t part = 1) {
    const double* first = &values.at((cubic ? 3 * index + part : index) * width);
    return Numbers(first, first + width);
  };
  const auto next = static_cast<size_t>(std::ranges::upper_bound(times, time) - times.begin());
  if (next == 0) return key(0);
  if (next == times.size() || mode == "STEP") return key(next - 1);

  Numbers sum(width);
  const auto add = [&](const Numbers& numbers, double weight) {
    for (size_t i = 0; i < width; ++i) sum[i] += numbers[i] * weight;
  };
  const double span = times[next] - times[next - 1], t = (time - times[next - 1]) / span, s = 1 - t;
  if (cubic) {
    add(key(next - 1), s * s * (1 + 2 * t));
    add(key(next - 1, 2), span * t * s * s);
    add(key(next, 0), -span * t * t * s);
    add(key(next), t * t * (1 + 2 * s));
  } else if (is_rotation) {
    const Vector from = exact::Unit(VectorAt(values, next - 1, 4));
    const Vector to = exact::Unit(VectorAt(values, next, 4));
    const double cosine = exact::Dot(from, to);
    const double angle = std::max(std::acos(std::min(std::abs(cosine), 1.0)), 1e-9);
    const Vector arc =
        Mix(from, std::sin(s * angle), to, std::copysign(std::sin(t * angle), cosine));
    sum.assign(arc.begin(), arc.end());
  } else {
    add(key(next - 1), s);
    add(key(next), t);
  }
  return sum;
}

}  // namespace

std::string FromBase64(std::string_view text) {
  constexpr std::string_view kDigits =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  std::string bytes;
  size_t bits = 0, count = 0;
  for (const char digit : text.substr(0, text.find('='))) {
    bits = bits << 6 | kDigits.find(digit);
    count += 6;
    if (count < 8) continue;
    count -= 8;
    bytes += static_cast<char>(bits >> count);
  }
  return bytes;
}

GltfPoser::GltfPoser(const std::string& path) {
  const std::string file = ReadWholeFile(path);
  const bool is_binary = file.starts_with("glTF");
  json_ = Parsed(is_binary ? file.substr(20, Integer(file, 12)) : file);
  for (const JsonValue& buffer : All("buffers")) {
    const std::string& uri = buffer["uri"].string;
    if (uri.empty()) {
      buffers_.push_back(file.substr(28 + Integer(file, 12)));
    } else if (uri.starts_with("data:")) {
      buffers_.push_back(FromBase64(uri.substr(uri.find(',') + 1)));
    } else {
      buffers_.push_back(ReadWholeFile(path.substr(0, path.rfind('/') + 1).append(uri)));
    }
  }
  for (size_t node = 0; node < All("nodes").size(); ++node) {
    for (const JsonValue& child : All("nodes")[node]["children"].children) {
      parents_[Whole(child)] = node;
    }
  }
}

const std::vector<JsonValue>& GltfPoser::All(std::string_view list) const {
  return json_[list].children;
}

Words GltfPoser::Names(std::string_view list) const {
  Words names(All(list).size());
  std::ranges::transform(All(list), names.begin(),
                         [](const JsonValue& item) { return item["name"].string; });
  return names;
}

size_t GltfPoser::IndexOf(std::string_view list, const std::string& name) const {
  const Words names = Names(list);
  if (std::ranges::count(names, name) != 1) throw std::runtime_error("there is not one " + name);
  return static_cast<size_t>(std::ranges::find(names, name) - names.begin());
}

std::string_view GltfPoser::Bytes(const JsonValue& view) const {
  const JsonValue& json = All("bufferViews").at(Whole(view));
  return std::string_view(buffers_.at(Whole(json["buffer"])))
      .substr(Whole(json["byteOffset"]), Whole(json["byteLength"]));
}

Numbers GltfPoser::Unpack(const JsonValue& place, const JsonValue& type, size_t width,
                          size_t count) const {
  Numbers numbers(width * count);
  if (place["bufferView"].is_null()) return numbers;
  const size_t code = Whole(type["componentType"]);
  const size_t size = std::map<size_t, size_t>{{5121, 1}, {5123, 2}, {5125, 4}, {5126, 4}}.at(code);
  const double unit = type["normalized"].boolean ? (1 << (8 * size)) - 1 : 1;
  const size_t stride = std::max(
      Whole(All("bufferViews").at(Whole(place["bufferView"]))["byteStride"]), width * size);
  const std::string_view bytes = Bytes(place["bufferView"]).substr(Whole(place["byteOffset"]));
  for (size_t i = 0; i < numbers.size(); ++i) {
    const uint32_t bits = Integer(bytes, i / width * stride + i % width * size, size);
    numbers[i] = code == 5126 ? std::bit_cast<float>(bits) : bits / unit;
  }
  return numbers;
}

const Numbers& GltfPoser::Read(const JsonValue& accessor) const {
  if (accessor.is_null()) throw std::runtime_error("an accessor is missing");
  Numbers& numbers = accessors_[Whole(accessor)];
  if (!numbers.empty()) return numbers;
  const JsonValue& json = All("accessors").at(Whole(accessor));
  const size_t width =
      std::map<std::string, size_t>{
          {"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}}
          .at(json["type"].string);
  numbers = Unpack(json, json, width, Whole(json["count"]));
  const JsonValue& sparse = json["sparse"];
  const Numbers places = Unpack(sparse["indices"], sparse["indices"], 1, Whole(sparse["count"]));
  const Numbers values = Unpack(sparse["values"], json, width, places.size());
  for (size_t i = 0; i < values.size(); ++i) {
    numbers.at(static_cast<size_t>(places[i / width]) * width + i % width) = values[i];
  }
  return numbers;
}

void GltfPoser::Play(size_t clip) {
  const JsonValue& animation = All("animations").at(clip);
  samplers_.clear();
  for (const JsonValue& channel : animation["channels"].children) {
    const JsonValue& target = channel["target"];
    if (target["node"].is_null()) continue;
    samplers_[{Whole(target["node"]), target["path"].string}] =
        &animation["samplers"].children.at(Whole(channel["sampler"]));
  }
}

Numbers GltfPoser::KeyTimes() const {
  std::set<double> times = {0};
  for (const auto& [target, sampler] : samplers_) {
    const Numbers& own = Read((*sampler)["input"]);
    times.insert(own.begin(), own.end());
  }
  return {times.begin(), times.end()};
}

Numbers GltfPoser::Value(size_t node, const std::string& path, double time) const {
  if (const auto found = samplers_.find({node, path}); found != samplers_.end()) {
    const JsonValue& sampler = *found->second;
    return Interpolate(Read(sampler["input"]), Read(sampler["output"]),
                       sampler["interpolation"].string, path == "rotation", time);
  }
  const JsonValue& json = All("nodes").at(node);
  if (!json[path].is_null()) return NumbersOf(json[path]);
  if (path == "weights") return NumbersOf(All("meshes").at(Whole(json["mesh"]))[path]);
  return path == "scale" ? Numbers{1, 1, 1} : path == "rotation" ? Numbers{0, 0, 0, 1} : Numbers(3);
}

Affine GltfPoser::Model(size_t node, double time) const {  // NOLINT(misc-no-recursion)
  const JsonValue& matrix = All("nodes").at(node)["matrix"];
  const Affine local = matrix.is_null()
                           ? exact::Place({VectorAt(Value(node, "translation", time), 0, 3),
                                           VectorAt(Value(node, "rotation", time), 0, 4),
                                           VectorAt(Value(node, "scale", time), 0, 3)},
                                          ChannelType::kScaleRotationTranslation)
                           : MatrixAt(NumbersOf(matrix), 0);
  return parents_.contains(node) ? exact::Times(Model(parents_.at(node), time), local) : local;
}

Vector GltfPoser::Position(const std::string& node, double time) const {
  return Model(IndexOf("nodes", node), time)[3];
}

std::vector<size_t> GltfPoser::MeshNodes(bool by_mesh) const {
  const auto mesh_of = [&](size_t node) -> const JsonValue& { return All("nodes")[node]["mesh"]; };
  std::vector<size_t> nodes;
  for (size_t node = 0; node < All("nodes").size(); ++node) {
    if (!mesh_of(node).is_null()) nodes.push_back(node);
  }
  if (by_mesh) std::ranges::sort(nodes, {}, [&](size_t node) { return mesh_of(node).number; });
  return nodes;
}

std::vector<Affine> GltfPoser::Palette(const JsonValue& skin, double time) const {
  if (skin.is_null()) return {};
  const JsonValue& json = All("skins").at(Whole(skin));
  const JsonValue& binds = json["inverseBindMatrices"];
  std::vector<Affine> palette(json["joints"].children.size());
  for (size_t i = 0; i < palette.size(); ++i) {
    palette[i] = Model(Whole(json["joints"].children[i]), time);
    if (!binds.is_null()) palette[i] = exact::Times(palette[i], MatrixAt(Read(binds), i));
  }
  return palette;
}

Points GltfPoser::Vertices(const std::vector<size_t>& nodes, double time) const {
  Points all;
  for (const size_t node : nodes) {
    const JsonValue& json = All("nodes").at(node);
    const Affine model = Model(node, time);
    const std::vector<Affine> palette = Palette(json["skin"], time);
    const Numbers amounts = Value(node, "weights", time);
    for (const JsonValue& part : All("meshes").at(Whole(json["mesh"]))["primitives"].children) {
      const JsonValue& attributes = part["attributes"];
      Numbers shape = Read(attributes["POSITION"]);
      for (size_t target = 0; target < amounts.size(); ++target) {
        const Numbers& change = Read(part["targets"].children.at(target)["POSITION"]);
        for (size_t i = 0; i < shape.size(); ++i) shape[i] += amounts[target] * change.at(i);
      }
      // The fourth number adds up the weights.
      Points sums(shape.size() / 3);
      for (const JsonValue& attribute : attributes.children) {
        if (palette.empty() || !attribute.key.starts_with("JOINTS")) continue;
        const Numbers& joints = Read(attribute);
        const Numbers& weights = Read(attributes["WEIGHTS" + attribute.key.substr(6)]);
        for (size_t i = 0; i < joints.size(); ++i) {
          const Vector moved =
              Apply(palette.at(static_cast<size_t>(joints[i])), VectorAt(shape, i / 4, 3));
          sums.at(i / 4) = Mix(sums[i / 4], 1, moved, weights.at(i));
        }
      }
      for (size_t i = 0; i < sums.size(); ++i) {
        all.push_back(sums[i][3] > 0 ? Mix(sums[i], 1 / sums[i][3], {}, 0)
                                     : Apply(model, VectorAt(shape, i, 3)));
      }
    }
  }
  return all;
}

}  // namespace sinew::testing
