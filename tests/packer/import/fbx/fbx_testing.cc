#include "sinew/tests/packer/import/fbx/fbx_testing.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdio>
#include <stdexcept>

namespace sinew::packer::testing {
namespace {

using internal::DoubleQuaternion;
using internal::Widen;
using std::to_string;

std::string List(const Numbers& values) {
  std::string list;
  for (const double value : values) {
    char digits[32];
    std::snprintf(digits, sizeof digits, "%.17g", value);
    list.append(list.empty() ? "" : ",").append(digits);
  }
  return list;
}

// Reads what Fbx writes, where each line is a record, an array or a closing brace.
class BinaryWriter {
 public:
  BinaryWriter(std::string_view text, BinaryForm form) : text_(text), form_(form) {}

  std::string Write() {
    out_ = std::string("Kaydara FBX Binary  \0\x1A", 22) + Bits(form_.big_endian, 1);
    out_ += Bits(form_.version, 4);
    WriteList();
    return out_;
  }

 private:
  static std::string_view Split(std::string_view& text, char separator) {
    const std::string_view first = text.substr(0, text.find(separator));
    text.remove_prefix(std::min(text.size(), first.size() + 1));
    return first;
  }

  static std::string Bits(uint64_t bits, size_t size, bool big_endian) {
    std::string bytes;
    for (size_t i = 0; i < size; ++i) bytes += static_cast<char>(bits >> (8 * i));
    if (big_endian) std::reverse(bytes.begin(), bytes.end());
    return bytes;
  }
  std::string Bits(uint64_t bits, size_t size) const { return Bits(bits, size, form_.big_endian); }

  std::string Number(char type, double value) const {
    if (type == 'd') return Bits(std::bit_cast<uint64_t>(value), 8);
    return Bits(static_cast<uint64_t>(static_cast<int64_t>(value)), type == 'l' ? 8 : 4);
  }

  // One stored block.
  static std::string Zlib(const std::string& bytes) {
    uint32_t a = 1, b = 0;
    for (const char byte : bytes) {
      a = (a + static_cast<uint8_t>(byte)) % 65521;
      b = (b + a) % 65521;
    }
    return "\x78\x01\x01" + Bits(bytes.size(), 2, false) + Bits(~bytes.size(), 2, false) + bytes +
           Bits(b << 16 | a, 4, true);
  }

  std::string EncodeArray(std::string_view name, std::string_view list) const {
    const char type = name == "KeyTime"                                                ? 'l'
                      : name == "KeyAttrDataFloat"                                     ? 'f'
                      : name.starts_with("KeyAttr") || name.find("Index") != name.npos ? 'i'
                                                                                       : 'd';
    std::string bytes;
    size_t count = 0;
    for (; !list.empty(); ++count) bytes += Number(type, std::stod(std::string(Split(list, ','))));
    if (form_.zlib) bytes = Zlib(bytes);
    return type + Bits(count, 4) + Bits(form_.zlib, 4) + Bits(bytes.size(), 4) + bytes;
  }

  std::string EncodeValue(std::string_view word) const {
    if (word[0] != '"' && word.size() == 1 && word[0] > '9') return 'C' + std::string(word);
    if (word[0] != '"') {
      const double value = std::stod(std::string(word));
      return value == std::floor(value) && std::abs(value) < 1e18 ? 'L' + Number('l', value)
                                                                  : 'D' + Number('d', value);
    }
    std::string text(word.substr(1, word.size() - 2));
    if (const size_t at = text.find("::"); at != std::string::npos) {
      text = text.substr(at + 2) + std::string("\0\1", 2) + text.substr(0, at);
    }
    return 'S' + Bits(text.size(), 4) + text;
  }

  void WriteList() {
    const size_t word = form_.version >= 7500 ? 8 : 4;
    for (std::string_view line; !text_.empty() && (line = Split(text_, '\n')) != "}";) {
      if (line.starts_with(';')) continue;
      const std::string_view name = Split(line, ':');
      const bool has_children = line.ends_with('{');
      std::string values;
      size_t count = 0;
      if (line.starts_with('*')) {
        Split(line, ':');
        values = EncodeArray(name, Split(line, '}'));
        count = 1;
      } else {
        for (line.remove_suffix(has_children); !line.empty(); ++count) {
          values += EncodeValue(Split(line, ','));
        }
      }
      const size_t start = out_.size();
      out_.append(word, '\0').append(Bits(count, word)).append(Bits(values.size(), word));
      out_.append(Bits(name.size(), 1)).append(name).append(values);
      if (has_children) WriteList();
      out_.replace(start, word, Bits(out_.size(), word));
    }
    out_.append(3 * word + 1, '\0');
  }

  std::string_view text_;
  BinaryForm form_;
  std::string out_;
};

// As glTF defines it.
DoubleQuaternion SampleTrack(const RawTrack& track, double seconds) {
  const bool cubic = track.interpolation == Interpolation::kCubic;
  const auto width = static_cast<size_t>(Width(track.property));
  const auto get = [&](size_t key, size_t set = 1) {
    double n[4] = {};
    std::copy_n(&track.values[(cubic ? 3 * key + set : key) * width], width, n);
    return DoubleQuaternion{{n[0], n[1], n[2]}, n[3]};
  };
  size_t key = 0;
  while (key + 1 < track.times.size() && track.times[key + 1] <= seconds) ++key;
  if (key + 1 == track.times.size()) return get(key);
  const double span = track.times[key + 1] - track.times[key];
  const double u = (seconds - track.times[key]) / span;
  const DoubleQuaternion a = get(key), b = get(key + 1);
  if (cubic) {
    return a * (2 * u * u * u - 3 * u * u + 1) +
           get(key, 2) * (span * (u * u * u - 2 * u * u + u)) + b * (3 * u * u - 2 * u * u * u) +
           get(key + 1, 0) * (span * (u * u * u - u * u));
  }
  const double angle = width == 4 ? std::acos(std::min(std::abs(Dot(a, b)), 1.0)) : 0;
  if (angle < 1e-6) return a * (1 - u) + b * u;
  return a * std::sin((1 - u) * angle) + b * std::copysign(std::sin(u * angle), Dot(a, b));
}

// All the numbers of a source that the form of its file could change.
Numbers Contents(const RawSource& source) {
  Numbers all;
  const Posed rest(source);
  std::vector<Double3> points = rest.Vertices();
  for (const RawJoint& joint : source.skeleton.joints) {
    points.push_back(rest.Point(joint.name, {1, 2, 3}));
  }
  for (const Double3& p : points) all.insert(all.end(), {p.x, p.y, p.z});
  for (const RawAnimation& clip : source.animations) {
    for (const RawTrack& track : clip.tracks) {
      all.insert(all.end(), track.times.begin(), track.times.end());
      all.insert(all.end(), track.values.begin(), track.values.end());
    }
  }
  return all;
}

}  // namespace

std::string ToBinary(std::string_view text, BinaryForm form) {
  return BinaryWriter(text, form).Write();
}

std::string P(const std::string& name, const Numbers& values, const std::string& flags) {
  return "P:\"" + name + (values.size() == 3 ? R"(","Vector","",")" : R"(","Number","",")") +
         flags + "\"," + List(values) + "\n";
}

std::string Array(const std::string& name, const Numbers& values) {
  return name + ":*" + to_string(values.size()) + "{a:" + List(values) + "}\n";
}

int Fbx::Add(const std::string& kind, const std::string& name, const std::string& type,
             const std::string& properties, const std::string& records) {
  objects_ += kind + ":" + to_string(++last_id_) + ",\"" + kind + "::" + name + "\",\"" + type +
              "\"{\nProperties70:{\n" + properties + "}\n" + records + "}\n";
  return last_id_;
}

void Fbx::Connect(int from, int to, const std::string& property) {
  const std::string ends = to_string(from) + "," + to_string(to);
  connections_ +=
      property.empty() ? "C:\"OO\"," + ends + "\n" : "C:\"OP\"," + ends + ",\"" + property + "\"\n";
}

int Fbx::Node(const std::string& name, int parent, const std::string& properties,
              const std::string& type) {
  Connect(Add("Model", name, type, properties), parent);
  return last_id_;
}

int Fbx::Mesh(int node, const Numbers& points, const Numbers& corners, const std::string& more) {
  Connect(Add("Geometry", "", "Mesh", "",
              Array("Vertices", points) + Array("PolygonVertexIndex", corners) + more),
          node);
  return last_id_;
}

void Fbx::Take(const std::string& name, double start, double stop) {
  take_ = Add("AnimationStack", name, "",
              P("LocalStart", {start * kTicksInSecond}) + P("LocalStop", {stop * kTicksInSecond}));
  Layer("");
}

int Fbx::Layer(const std::string& properties) {
  layer_ = Add("AnimationLayer", "layer", "", properties);
  Connect(layer_, take_);
  curve_nodes_.clear();
  return layer_;
}

void Fbx::Animate(int object, const std::string& property, const std::string& component,
                  const std::vector<Key>& keys, const std::string& more) {
  if (take_ == 0) Take("take", 0, 0);
  int& node = curve_nodes_[to_string(object) + property];
  if (node == 0) {
    node = Add("AnimationCurveNode", "", "");
    Connect(node, layer_);
    Connect(node, object, property);
  }
  Numbers times(keys.size()), values(keys.size()), flags(keys.size()), data(4 * keys.size());
  for (size_t i = 0; i < keys.size(); ++i) {
    times[i] = std::round(keys[i].seconds * kTicksInSecond);
    values[i] = keys[i].value;
    flags[i] = keys[i].flags;
    data[4 * i] = std::bit_cast<int32_t>(keys[i].data[0]);
    data[4 * i + 1] = std::bit_cast<int32_t>(keys[i].data[1]);
    data[4 * i + 2] = std::bit_cast<int32_t>(keys[i].third);
  }
  const std::string records = Array("KeyTime", times) + Array("KeyValueFloat", values) +
                              Array("KeyAttrFlags", flags) + Array("KeyAttrDataFloat", data) +
                              Array("KeyAttrRefCount", Numbers(keys.size(), 1)) + more;
  Connect(Add("AnimationCurve", "", "", "", records), node, "d|" + component);
}

std::string Fbx::Text() const {
  return "; FBX 7.4.0 project file\nFBXHeaderExtension:{\nFBXVersion:7400\nCreator:\"" + creator +
         "\"\n}\n"
         "GlobalSettings:{\nProperties70:{\n" +
         settings + "}\n}\nDefinitions:{\n" + definitions + "}\nObjects:{\n" + objects_ +
         "}\nConnections:{\n" + connections_ + "}\n";
}

Outcome Fbx::Import(const SideFiles& side_files) const {
  Outcome text = ImportFbx(Text(), side_files);
  for (const BinaryForm form : {BinaryForm{7000}, {7700, false, true}, {7400, true, true}}) {
    const Outcome binary = ImportFbx(ToBinary(Text(), form), side_files);
    EXPECT_EQ(binary.source.has_value(), text.source.has_value()) << binary.messages;
    if (!binary.source || !text.source) continue;
    EXPECT_EQ(JointNames(*binary.source), JointNames(*text.source));
    EXPECT_TRUE(Contents(*binary.source) == Contents(*text.source)) << form.version;
  }
  return text;
}

RawSource Fbx::Source() const {
  const Outcome outcome = Import();
  if (!outcome.messages.empty()) throw std::runtime_error(outcome.messages);
  return outcome.source.value();
}

Posed::Posed(const RawSource& source, double seconds, size_t clip) : meshes_(source.meshes) {
  std::map<std::string, internal::DoubleTransform> locals;
  for (const RawJoint& joint : source.skeleton.joints) {
    locals[joint.name] = {Widen(joint.rest.translation), Widen(joint.rest.rotation),
                          Widen(joint.rest.scale)};
  }
  for (const RawChannel& extra : source.skeleton.extra_channels) {
    values_[extra.name] = extra.rest_value;
  }
  if (seconds >= 0) {
    for (const RawTrack& track : source.animations.at(clip).tracks) {
      const DoubleQuaternion value = SampleTrack(track, seconds);
      if (track.property == Property::kValue) values_[track.channel] = value.xyz.x;
      if (track.property == Property::kTranslation) locals[track.channel].translation = value.xyz;
      if (track.property == Property::kRotation) locals[track.channel].rotation = Normalize(value);
      if (track.property == Property::kScale) locals[track.channel].scale = value.xyz;
    }
  }
  for (const RawJoint& joint : source.skeleton.joints) {
    internal::DoubleMatrix above;
    if (joint.parent >= 0) {
      above = joints_[source.skeleton.joints[static_cast<size_t>(joint.parent)].name];
    }
    joints_[joint.name] = above * locals[joint.name];
  }
}

Double3 Posed::Point(const std::string& joint, Double3 local) const {
  return TransformVector(joints_.at(joint), local) + joints_.at(joint).origin;
}

std::vector<Double3> Posed::Vertices() const {
  std::vector<Double3> vertices;
  for (const RawMesh& mesh : meshes_) {
    for (const RawMeshPart& part : mesh.parts) {
      const auto influences = static_cast<size_t>(part.influences);
      for (size_t v = 0; v < part.positions.size(); ++v) {
        Double3 morphed = Widen(part.positions[v]);
        for (size_t i = 0; i < part.morph_targets.size(); ++i) {
          const std::vector<Float3>& moves = part.morph_targets[i].positions;
          if (!moves.empty()) morphed = morphed + Widen(moves[v]) * Value(mesh.morph_channels[i]);
        }
        Double3 sum;
        double total = 0;
        for (size_t i = 0; i < std::max<size_t>(influences, 1); ++i) {
          const RawMeshJoint& joint = mesh.joints[influences ? part.joints[v * influences + i] : 0];
          const double weight = influences ? part.weights[v * influences + i] : 1;
          const Float3 bound = TransformPoint(joint.inverse_bind, Narrow(morphed));
          sum = sum + Point(joint.name, Widen(bound)) * weight;
          total += weight;
        }
        vertices.push_back(sum * (1 / total));
      }
    }
  }
  return vertices;
}

::testing::AssertionResult Near(Double3 actual, Double3 expected, double tolerance) {
  if (Length(actual - expected) <= tolerance) return ::testing::AssertionSuccess();
  return ::testing::AssertionFailure() << List({actual.x, actual.y, actual.z}) << " is not "
                                       << List({expected.x, expected.y, expected.z});
}

std::string JointNames(const RawSource& source) {
  std::string names;
  for (const RawJoint& joint : source.skeleton.joints) names.append(joint.name) += ' ';
  return names;
}

}  // namespace sinew::packer::testing
