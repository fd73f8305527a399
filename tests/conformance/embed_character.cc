// Packs the character, and prints the source file that defines what character.h declares.

#include <cstdio>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/compile_partition.h"
#include "sinew/tests/conformance/character_project.h"
#include "sinew/tests/conformance/make_character.h"

namespace sinew::conformance {
namespace {

bool PrintPartition(const char* name, ByteOrder order, std::string project) {
  const packer::RawSource character = MakeCharacter();
  const packer::RawSource tall = MakeBiped(2, 2.5f), squat = MakeBiped(1.25f, 0.5f);
  std::vector<packer::SourceInMemory> sources = {{"character", character}};
  if (!project.empty()) {
    sources.push_back({"tall", tall});
    sources.push_back({"squat", squat});
    project.insert(
        project.find(R"("swapped":)"),
        R"("shrunk": {"type": "retargeter", "from": "tall/skeleton", "to": "squat/skeleton"},)");
  }
  packer::Diagnostics diagnostics;
  const auto bytes =
      CompilePartition(sources, {.byte_order = order, .project = std::move(project)}, diagnostics);
  for (const auto& message : diagnostics.all())
    std::fprintf(stderr, "%s\n", message.ToString().c_str());
  if (!bytes) return false;

  std::printf("alignas(16) static const uint8_t %sBytes[] = {", name);
  for (size_t i = 0; i < bytes->size(); ++i)
    std::printf("%s%d,", i % 24 == 0 ? "\n" : "", (*bytes)[i]);
  std::printf("};\nconst EmbeddedPartition %s = {%sBytes, %zu};\n", name, name, bytes->size());
  return true;
}

}  // namespace
}  // namespace sinew::conformance

int main() {
  using sinew::ByteOrder;
  using sinew::conformance::kCharacterProject;
  using sinew::conformance::PrintPartition;
  std::puts("#include \"sinew/tests/conformance/character.h\"\nnamespace sinew::conformance {");
  const bool ok = PrintPartition("kLittleEndianCharacter", ByteOrder::kLittle, kCharacterProject) &&
                  PrintPartition("kBigEndianCharacter", ByteOrder::kBig, kCharacterProject) &&
                  PrintPartition("kPlainCharacter", ByteOrder::kLittle, "");
  std::puts("}");
  return ok && std::fflush(stdout) == 0 ? 0 : 1;
}
