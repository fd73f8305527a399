// meshoptimizer's encoders make the inputs, and its decoders give the right answers.

#include <gtest/gtest.h>
#include <meshoptimizer.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <vector>

#include "sinew/packer/import/gltf/meshopt_filters.h"
#include "sinew/packer/import/gltf/meshopt_streams.h"
#include "sinew/tests/packer/ordinary/packed_source.h"

namespace sinew::packer::testing {
namespace {

using Indices = std::vector<unsigned>;
using std::to_string;

unsigned char* Raw(std::string& bytes) { return reinterpret_cast<unsigned char*>(bytes.data()); }

std::string EncodeAttributes(const std::string& elements, size_t stride, int version) {
  const size_t count = elements.size() / stride;
  std::string stream(meshopt_encodeVertexBufferBound(count, stride), '\0');
  stream.resize(meshopt_encodeVertexBufferLevel(Raw(stream), stream.size(), elements.data(), count,
                                                stride, 3, version));
  return stream;
}

std::string EncodeTriangles(const Indices& indices) {
  std::string stream(meshopt_encodeIndexBufferBound(indices.size(), 1u << 30), '\0');
  stream.resize(
      meshopt_encodeIndexBuffer(Raw(stream), stream.size(), indices.data(), indices.size()));
  return stream;
}

std::string EncodeIndices(const Indices& indices) {
  std::string stream(meshopt_encodeIndexSequenceBound(indices.size(), 1u << 30), '\0');
  stream.resize(
      meshopt_encodeIndexSequence(Raw(stream), stream.size(), indices.data(), indices.size()));
  return stream;
}

// Each channel of four bytes changes in its own way, so that the encoder uses every kind of delta.
std::string RandomElements(std::mt19937& random, size_t count, size_t stride) {
  std::string elements(count * stride, '\0');
  for (size_t offset = 0; offset < stride; offset += 4) {
    const size_t kind = random() % 4, shift = random() % 28, range = size_t{1} << random() % 12;
    auto value = static_cast<uint32_t>(random());
    for (size_t i = 0; i < count; ++i) {
      const auto noise =
          static_cast<uint32_t>(random() % 9 == 0 ? random() % 256 : random() % range);
      if (kind == 0) value += noise;
      if (kind == 1) value += noise * 0x10001;
      if (kind == 2) value ^= noise << shift;
      if (kind == 3 && random() % 8 == 0) value = static_cast<uint32_t>(random());
      std::memcpy(&elements[i * stride + offset], &value, 4);
    }
  }
  return elements;
}

// Strips of new vertices, near repeats, far jumps and fresh starts.
Indices RandomTriangles(std::mt19937& random, size_t count) {
  Indices indices = {0, 1, 2};
  for (unsigned next = 3; indices.size() < count;) {
    const auto corner = [&]() -> unsigned {
      const auto earlier =
          indices[indices.size() - 1 - random() % std::min<size_t>(indices.size(), 30)];
      const unsigned choices[] = {next,
                                  next,
                                  earlier,
                                  earlier,
                                  indices.back() + 1,
                                  indices.back() - (indices.back() > 0 ? 1 : 0),
                                  static_cast<unsigned>(random() % 60'000)};
      const unsigned choice = choices[random() % std::size(choices)];
      if (choice == next) ++next;
      return choice;
    };
    if (random() % 50 == 0) {
      indices.insert(indices.end(), {0, 1, 2});
      next = 3;
    } else if (random() % 2 == 0) {
      indices.insert(indices.end(), {indices.back(), indices[indices.size() - 2], corner()});
    } else {
      indices.insert(indices.end(), {corner(), corner(), corner()});
    }
  }
  return indices;
}

TEST(Meshopt, AttributesComeBackExactly) {
  std::mt19937 random(1);
  for (const size_t stride : {4, 8, 12, 36, 100, 256}) {
    for (const size_t count : {0, 1, 15, 16, 17, 256, 257, 1000}) {
      for (const int version : {0, 1, 1}) {
        const std::string elements = RandomElements(random, count, stride);
        EXPECT_TRUE(internal::DecodeMeshoptAttributes(EncodeAttributes(elements, stride, version),
                                                      count, stride) == elements)
            << count << " of " << stride << " bytes, in version " << version;
      }
    }
  }
}

TEST(Meshopt, TrianglesAndIndicesAreThoseOfTheLibrary) {
  std::mt19937 random(2);
  for (size_t trial = 0; trial < 60; ++trial) {
    const Indices indices = RandomTriangles(random, 1 + trial * trial);
    const size_t count = indices.size(), stride = trial % 2 == 0 ? 2 : 4;
    std::string expected(count * stride, '\0');

    std::string stream = EncodeTriangles(indices);
    ASSERT_EQ(meshopt_decodeIndexBuffer(expected.data(), count, stride, Raw(stream), stream.size()),
              0);
    EXPECT_TRUE(internal::DecodeMeshoptTriangles(stream, count, stride) == expected) << trial;

    stream = EncodeIndices(indices);
    ASSERT_EQ(
        meshopt_decodeIndexSequence(expected.data(), count, stride, Raw(stream), stream.size()), 0);
    EXPECT_TRUE(internal::DecodeMeshoptIndices(stream, count, stride) == expected) << trial;
  }
}

TEST(Meshopt, AStreamOfTheWrongLengthIsRefusedAndDamageStaysInBounds) {
  std::mt19937 random(3);
  const Indices indices = RandomTriangles(random, 60);
  const std::string elements = RandomElements(random, indices.size(), 4);
  const struct {
    std::string stream;
    decltype(&internal::DecodeMeshoptIndices) decode;
  } cases[] = {{EncodeAttributes(elements, 4, 0), internal::DecodeMeshoptAttributes},
               {EncodeAttributes(elements, 4, 1), internal::DecodeMeshoptAttributes},
               {EncodeTriangles(indices), internal::DecodeMeshoptTriangles},
               {EncodeIndices(indices), internal::DecodeMeshoptIndices}};
  for (const auto& [stream, decode] : cases) {
    EXPECT_FALSE(decode(stream + '\0', indices.size(), 4));
    for (size_t at = 0; at < stream.size(); ++at) {
      EXPECT_FALSE(decode(stream.substr(0, at), indices.size(), 4)) << at;
      std::string damaged = stream;
      damaged[at] = static_cast<char>(random());
      EXPECT_EQ(decode(damaged, indices.size(), 4).value_or(elements).size(), elements.size());
    }
  }
}

constexpr size_t kVectors = 500;

// Vectors of four numbers, whose first `unit_parts` have length 1. With none, all are from 0 to 1.
Floats RandomVectors(std::mt19937& random, size_t unit_parts) {
  Floats numbers(4 * kVectors);
  for (size_t first = 0; first < numbers.size(); first += 4) {
    float square = 0;
    for (size_t i = 0; i < 4; ++i) {
      const float number = static_cast<float>(random() % 2000) / 1999;
      numbers[first + i] = unit_parts == 0 ? number : 2 * number - 1;
      if (i < unit_parts) square += numbers[first + i] * numbers[first + i];
    }
    for (size_t i = 0; i < unit_parts; ++i) numbers[first + i] /= std::sqrt(square);
  }
  return numbers;
}

std::string Unfiltered(std::string bytes, size_t stride, void (*undo)(std::span<char>)) {
  for (size_t at = 0; at < bytes.size(); at += stride) undo({&bytes[at], stride});
  return bytes;
}

template <typename Component>
int LargestDifference(const std::string& a, const std::string& b) {
  int largest = 0;
  for (size_t at = 0; at < a.size(); at += sizeof(Component)) {
    Component x, y;
    std::memcpy(&x, &a[at], sizeof x);
    std::memcpy(&y, &b[at], sizeof y);
    largest = std::max(largest, std::abs(x - y));
  }
  return largest;
}

TEST(Meshopt, FiltersAreWithinTheUnitThatTheSpecificationAllows) {
  const struct {
    size_t stride, unit_parts;
    decltype(&meshopt_encodeFilterOct) encode;
    decltype(&meshopt_decodeFilterOct) decode;
    void (*undo)(std::span<char>);
    int (*difference)(const std::string&, const std::string&);
  } filters[] = {
      {4, 3, meshopt_encodeFilterOct, meshopt_decodeFilterOct, internal::UndoOctahedralFilter,
       LargestDifference<int8_t>},
      {8, 3, meshopt_encodeFilterOct, meshopt_decodeFilterOct, internal::UndoOctahedralFilter,
       LargestDifference<int16_t>},
      {8, 4, meshopt_encodeFilterQuat, meshopt_decodeFilterQuat, internal::UndoQuaternionFilter,
       LargestDifference<int16_t>},
      {4, 0, meshopt_encodeFilterColor, meshopt_decodeFilterColor, internal::UndoColorFilter,
       LargestDifference<uint8_t>},
      {8, 0, meshopt_encodeFilterColor, meshopt_decodeFilterColor, internal::UndoColorFilter,
       LargestDifference<uint16_t>},
  };
  std::mt19937 random(4);
  for (const auto& [stride, unit_parts, encode, decode, undo, difference] : filters) {
    for (size_t bits = 4; bits <= 2 * stride; ++bits) {
      std::string bytes(kVectors * stride, '\0');
      encode(bytes.data(), kVectors, stride, static_cast<int>(bits),
             RandomVectors(random, unit_parts).data());
      const std::string ours = Unfiltered(bytes, stride, undo);
      decode(bytes.data(), kVectors, stride);
      EXPECT_LE(difference(ours, bytes), 1) << unit_parts << " " << stride << " " << bits;
    }
  }
}

TEST(Meshopt, TheExponentialFilterIsExact) {
  std::mt19937 random(5);
  for (int bits = 1; bits <= 24; ++bits) {
    Floats numbers = RandomVectors(random, 4);
    for (float& number : numbers)
      number = std::ldexp(number, static_cast<int>(random() % 120) - 60);
    std::string bytes(kVectors * 16, '\0');
    meshopt_encodeFilterExp(bytes.data(), kVectors, 16, bits, numbers.data(),
                            meshopt_EncodeExpSeparate);
    const std::string ours = Unfiltered(bytes, 16, internal::UndoExponentialFilter);
    meshopt_decodeFilterExp(bytes.data(), kVectors, 16);
    EXPECT_TRUE(ours == bytes) << bits;
  }
}

TEST(Meshopt, FiltersRoundToTheNearestOnEveryMachine) {
  // (1, 2, 4) / sqrt(21) is 7150.35, 14300.70 and 28601.40 parts in 32767.
  EXPECT_EQ(Unfiltered(Bytes<int16_t>({1, -2, 7, 99}), 8, internal::UndoOctahedralFilter),
            Bytes<int16_t>({7150, -14301, 28601, 99}));
  // (1, 2, 3, sqrt(84)) / sqrt(98) is 3309.97, 6619.93, 9929.90 and 30336.35 parts.
  EXPECT_EQ(Unfiltered(Bytes<int16_t>({1, 2, -3, 4 | 1}), 8, internal::UndoQuaternionFilter),
            Bytes<int16_t>({-9930, 30336, 3310, 6620}));
}

// A swinging triangle, in which every view is compressed, and the fallback buffer is only a size.
class CompressedFile {
 public:
  explicit CompressedFile(int version) {
    const auto add = [&](const std::string& bytes, size_t stride, const char* filter,
                         const char* type) {
      Add(EncodeAttributes(bytes, stride, version), bytes.size() / stride, stride, "ATTRIBUTES",
          filter, type);
    };
    add(Bytes({0.0f, 2.0f}), 4, "NONE", R"("componentType":5126,"type":"SCALAR")");

    std::string bytes(16, '\0');
    meshopt_encodeFilterQuat(bytes.data(), 2, 8, 16, TurnsAboutZ({0, 160}).data());
    add(bytes, 8, "QUATERNION", R"("componentType":5122,"normalized":true,"type":"VEC4")");

    bytes.resize(36);
    meshopt_encodeFilterExp(bytes.data(), 3, 12, 20,
                            Floats{0, 0, 0, 0.03f, 0, 0, 0, 0.03f, 0}.data(),
                            meshopt_EncodeExpSharedVector);
    add(bytes, 12, "EXPONENTIAL", R"("componentType":5126,"type":"VEC3")");

    bytes.resize(12);
    meshopt_encodeFilterOct(bytes.data(), 3, 4, 8,
                            Floats{0, 0, 1, 0, 0.6f, 0, -0.8f, 0, 0, 1, 0, 0}.data());
    add(bytes, 4, "OCTAHEDRAL", R"("componentType":5120,"normalized":true,"type":"VEC3")");

    Add(EncodeTriangles({0, 1, 2}), 3, 2, "TRIANGLES", "NONE",
        R"("componentType":5123,"type":"SCALAR")");
    Add(EncodeIndices({2, 1, 0}), 3, 4, "INDICES", "NONE",
        R"("componentType":5125,"type":"SCALAR")");
  }

  std::string Json() const {
    return With(
        gltf_.Json(R"("extensionsRequired":["KHR_meshopt_compression"],
        "nodes":[{"name":"front","mesh":0},{"name":"back","mesh":1}],
        "meshes":[{"primitives":[{"attributes":{"POSITION":2,"NORMAL":3},"indices":4}]},
                  {"primitives":[{"attributes":{"POSITION":2},"indices":5}]}],
        "animations":[{"name":"clip","samplers":[{"input":0,"output":1}],
                       "channels":[{"sampler":0,"target":{"node":0,"path":"rotation"}}]}])"),
        "}],",
        R"(},{"byteLength":36,"extensions":{"KHR_meshopt_compression":{"fallback":true}}}],)");
  }

  Outcome Import(const std::string& json) const { return gltf_.ImportJson(json); }

 private:
  void Add(const std::string& stream, size_t count, size_t stride, const std::string& mode,
           const std::string& filter, const std::string& type) {
    const std::string layout = R"("byteStride":)" + to_string(stride);
    const std::string range = R"("buffer":0,"byteOffset":)" + to_string(gltf_.buffer().size()) +
                              R"(,"byteLength":)" + to_string(stream.size());
    gltf_.View(stream).ViewElsewhere(
        R"("buffer":1,"byteLength":)" + to_string(count * stride) + "," + layout +
        R"(,"extensions":{"KHR_meshopt_compression":{)" + range + R"(,"mode":")" + mode + R"(",)" +
        layout + R"(,"filter":")" + filter + R"(","count":)" + to_string(count) + "}}");
    gltf_.Accessor(R"("bufferView":)" + gltf_.last_view() + R"(,"count":)" + to_string(count) +
                   "," + type);
  }

  Gltf gltf_;
};

TEST(Meshopt, AFilePlaysUnderEitherExtensionAndNeedsNoFallback) {
  for (const int version : {0, 1}) {
    const CompressedFile file(version);
    const std::string json = version == 1
                                 ? file.Json()
                                 : With(WithAll(file.Json(), "KHR_", "EXT_"), R"({"byteLength":36)",
                                        R"({"uri":"gone.bin","byteLength":36)");
    const Outcome outcome = file.Import(json);
    EXPECT_EQ(outcome.side_files_asked, Names{"data.bin"});

    const PackedSource source(outcome);
    EXPECT_TRUE(
        IsAt(source.Skinned("front", 0.5)[1], Turned({0.03, 0, 0}, 'Z', 40), kPrecision + 2e-6));
    EXPECT_TRUE(IsAt(source.Part("front").normals[1], {0.6, 0, -0.8}, 0.02));
    EXPECT_TRUE(std::ranges::equal(source.Part("front").indices, Indices{0, 1, 2}));
    EXPECT_TRUE(std::ranges::equal(source.Part("back").indices, Indices{2, 1, 0}));
  }
}

TEST(Meshopt, EachFaultIsNamedWithItsPlace) {
  const CompressedFile file(1);
  const struct {
    const char *from, *to, *message;
  } faults[] = {
      {"ATTRIBUTES", "POINTS",
       "bufferViews[1].extensions.KHR_meshopt_compression.mode: 'POINTS' is not a mode"},
      {"QUATERNION", "SMOOTH", "filter: 'SMOOTH' is not a filter"},
      {"EXPONENTIAL", "COLOR", "byteStride: COLOR can't have elements of 12 bytes"},
      {R"(TRIANGLES","byteStride":2)", R"(TRIANGLES","byteStride":0)",
       "TRIANGLES can't have elements of 0 bytes"},
      {R"(2,"filter":"NONE")", R"(2,"filter":"COLOR")", "TRIANGLES can't have a filter"},
      {R"(2,"filter":"NONE","count":3)", R"(2,"count":4)", "count: 4 is not a multiple of 3"},
      {R"("count":2})", R"("count":9e15})",
       "it holds 36,000,000,000,000,000 bytes, but its view has 8"},
      {R"("buffer":1,"byteLength":8)", R"("buffer":1,"byteLength":9e15)",
       "the file expands to more than"},
      {R"("INDICES")", R"("TRIANGLES")", "the meshopt data is damaged"},
  };
  for (const auto& [from, to, message] : faults) {
    EXPECT_TRUE(Refused(file.Import(With(file.Json(), from, to)), message)) << message;
  }
}

}  // namespace
}  // namespace sinew::packer::testing
