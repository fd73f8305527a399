// Small sources that use much of their formats, as seeds.

#ifndef SINEW_TESTS_FUZZ_SOURCES_H_
#define SINEW_TESTS_FUZZ_SOURCES_H_

#include <optional>
#include <string>
#include <string_view>

#include "sinew/packer/raw/raw_source.h"
#include "sinew/packer/support/diagnostics.h"
#include "sinew/tests/fuzz/target.h"

namespace sinew::fuzz {

Inputs BvhSeeds();
Inputs FbxSeeds();   // Text, and each binary form.
Inputs GltfSeeds();  // A GLB; or JSON, a zero, and the bytes of any side file that it names.

// Imports a file of that name, and holds the importer to its promises.
std::optional<packer::RawSource> ImportAs(const std::string& name, std::string_view input);

void RequireClearMessages(const packer::Diagnostics& diagnostics, bool has_succeeded);

enum class MeshoptMode : uint8_t { kAttributes, kOldAttributes, kTriangles, kIndices };

// By meshoptimizer. The words are indices, or make elements of `stride` bytes.
std::string EncodeMeshopt(MeshoptMode mode, std::span<const uint32_t> words, size_t stride);

}  // namespace sinew::fuzz

#endif  // SINEW_TESTS_FUZZ_SOURCES_H_
