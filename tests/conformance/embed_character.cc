// Packs the character, and prints the source file that defines what character.h declares.

#include <cstdio>
#include <span>
#include <string>

#include "sinew/packer/compile_partition.h"
#include "sinew/tests/conformance/character_project.h"
#include "sinew/tests/conformance/make_character.h"

namespace sinew::conformance {
namespace {

// The character's project with one more asset. It is not there for all, as it needs two more
// sources.
std::string ProjectWithBipeds() {
  const std::string opening = R"({"assets": {)";
  const std::string retargeter =
      R"("shrunk": {"type": "retargeter", "from": "tall/skeleton", "to": "squat/skeleton"},)";
  return opening + retargeter + std::string(kCharacterProject).substr(opening.size());
}

bool PrintPartition(const char* name, std::span<const packer::SourceInMemory> sources,
                    ByteOrder order, const std::string& project) {
  packer::Diagnostics diagnostics;
  const auto bytes =
      CompilePartition(sources, {.byte_order = order, .project = project}, diagnostics);
  for (const auto& message : diagnostics.all())
    std::fprintf(stderr, "%s\n", message.ToString().c_str());
  if (!bytes) return false;

  std::printf("alignas(16) static const uint8_t %sBytes[] = {", name);
  for (size_t i = 0; i < bytes->size(); ++i)
    std::printf("%s%d,", i % 24 == 0 ? "\n" : "", (*bytes)[i]);
  std::printf("};\nconst EmbeddedPartition %s = {%sBytes, %zu};\n", name, name, bytes->size());
  return true;
}

bool PrintPartitions() {
  const packer::RawSource character = MakeCharacter();
  const packer::RawSource tall = MakeBiped(2, 2.5f), squat = MakeBiped(1.25f, 0.5f);
  const packer::SourceInMemory alone[] = {{"character", character}};
  const packer::SourceInMemory all[] = {{"character", character}, {"tall", tall}, {"squat", squat}};
  return PrintPartition("kLittleEndianCharacter", all, ByteOrder::kLittle, ProjectWithBipeds()) &&
         PrintPartition("kBigEndianCharacter", all, ByteOrder::kBig, ProjectWithBipeds()) &&
         PrintPartition("kPlainCharacter", alone, ByteOrder::kLittle, "");
}

}  // namespace
}  // namespace sinew::conformance

int main() {
  std::puts("#include \"sinew/tests/conformance/character.h\"\nnamespace sinew::conformance {");
  const bool ok = sinew::conformance::PrintPartitions();
  std::puts("}");
  return ok && std::fflush(stdout) == 0 ? 0 : 1;
}
