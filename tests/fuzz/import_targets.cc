// What the importers read.

#include <cstring>

#include "sinew/packer/import/fbx/inflate.h"
#include "sinew/packer/import/gltf/meshopt_filters.h"
#include "sinew/packer/import/gltf/meshopt_streams.h"
#include "sinew/tests/fuzz/sources.h"
#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {
namespace {

using std::string_literals::operator""s;

size_t TakeCount(std::string_view& input) {
  const size_t low = TakeByte(input);
  return low | size_t{TakeByte(input)} << 8;
}

// inflate: two bytes of size, and a zlib stream as in a binary FBX.
// --------------------------------

bool RunInflate(std::string_view input) {
  const size_t size = TakeCount(input);
  return packer::internal::fbx::Inflate(input, size).has_value();
}

// A stored block, one with the fixed codes, and one with its own.
Inputs InflateSeeds() {
  return {"\x04\x00\x78\x01\x01\x04\x00\xfb\xff\x77\x61\x6c\x6b\x04\x46\x01\xb0"s,
          "\x10\x00\x78\x01\x2b\x4f\xcc\xc9\xd6\x51\x28\x87\x93\x00\x30\x3c\x05\xa6"s,
          "\x78\x00\x78\xda\x45\x8c\xc1\x11\x00\x30\x08\xc2\xd8\x8c\xd5\x32\x7a\x0b\x5e\xad"
          "\x1f\x05\x82\x42\x1d\xcf\x12\xb9\xac\x71\x8d\xbe\x64\x29\xe2\xd5\xf7\x25\xa2\x6e"
          "\xc8\x03\x1c\x20\x71\xeb\xdb\x32\xf4\x77\x5f\xa1\x03\x46\xfb\x10\x2a"s};
}

// meshopt: a byte each of mode and stride, two of count, and a stream.
// -----------------------------

void UndoFilters(const std::string& elements, size_t stride) {
  for (size_t at = 0; at < elements.size() && stride <= 8; at += stride) {
    for (const auto undo :
         {packer::internal::UndoOctahedralFilter, packer::internal::UndoColorFilter,
          packer::internal::UndoExponentialFilter, packer::internal::UndoQuaternionFilter}) {
      std::string element = elements.substr(at, stride);
      if (stride == 8 || undo != packer::internal::UndoQuaternionFilter) undo(element);
    }
  }
}

bool RunMeshopt(std::string_view input) {
  const auto mode = static_cast<MeshoptMode>(TakeByte(input) % 4);
  const bool has_indices = mode >= MeshoptMode::kTriangles;
  const size_t stride = has_indices ? 2 + (TakeByte(input) & 2) : 4 + (TakeByte(input) & 0xFC);
  size_t count = TakeCount(input) % 1'024;
  auto decode = packer::internal::DecodeMeshoptAttributes;
  if (mode == MeshoptMode::kIndices) decode = packer::internal::DecodeMeshoptIndices;
  if (mode == MeshoptMode::kTriangles) {
    decode = packer::internal::DecodeMeshoptTriangles;
    count -= count % 3;
  }

  const std::optional<std::string> decoded = decode(input, count, stride);
  if (!decoded) return false;
  Require(decoded->size() == count * stride, "there are as many elements as were asked for");
  if (has_indices || count == 0) return true;
  std::vector<uint32_t> words(decoded->size() / 4);
  std::memcpy(words.data(), decoded->data(), decoded->size());
  Require(decode(EncodeMeshopt(mode, words, stride), count, stride) == decoded,
          "what meshoptimizer encodes comes back");
  UndoFilters(*decoded, stride);
  return true;
}

Inputs MeshoptSeeds() {
  Inputs seeds;
  Dice dice(1);
  for (uint8_t mode = 0; mode < 4; ++mode) {
    for (const uint32_t spread : {2, 9, 70'000}) {
      std::vector<uint32_t> words(60);
      for (size_t i = 0; i < words.size(); ++i) words[i] = i / 3 + dice.Bits() % spread;
      const bool has_indices = static_cast<MeshoptMode>(mode) >= MeshoptMode::kTriangles;
      const uint8_t start[] = {mode, static_cast<uint8_t>(has_indices ? 2 : 4),
                               static_cast<uint8_t>(words.size() / (has_indices ? 1 : 2)), 0};
      seeds.push_back(TextOf(start) + EncodeMeshopt(static_cast<MeshoptMode>(mode), words, 8));
    }
  }
  return seeds;
}

constexpr Target kTargets[] = {
    {"bvh", [](auto input) { return ImportAs("a.bvh", input).has_value(); }, BvhSeeds, 1'000},
    {"fbx", [](auto input) { return ImportAs("a.fbx", input).has_value(); }, FbxSeeds, 500},
    {"gltf", [](auto input) { return ImportAs("a.gltf", input).has_value(); }, GltfSeeds, 1'000},
    {"inflate", RunInflate, InflateSeeds, 1'000},
    {"meshopt", RunMeshopt, MeshoptSeeds, 1'000},
};

}  // namespace

std::span<const Target> Targets() { return kTargets; }

}  // namespace sinew::fuzz
