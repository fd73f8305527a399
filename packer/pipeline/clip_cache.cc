#include "sinew/packer/pipeline/clip_cache.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sinew/packer/pipeline/object.h"
#include "sinew/packer/support/files.h"
#include "sinew/packer/support/records.h"

namespace sinew::packer {

AssetBytes ClipCache::Compile(const Digest& inputs, const Recipe& recipe,
                              const CompileContext& context) {
  const Digest key = DigestOfRecords('k', tool_, inputs);
  const std::optional<std::string> sealed = cache_.Get(key);
  Digest its_key;
  AssetBody body;
  std::vector<Diagnostic> warnings;
  if (sealed && Unseal(AsBytes(*sealed), its_key, body, warnings) && its_key == key) {
    for (Diagnostic& warning : warnings) context.diagnostics.Add(std::move(warning));
    context.notes = std::move(body.notes);
    return std::move(body.bytes);
  }
  AssetBytes bytes = recipe.compile(context);
  if (bytes && !context.diagnostics.has_errors()) {
    cache_.Put(key, Seal(key, *bytes, context.notes, context.diagnostics.all()));
  }
  return bytes;
}

}  // namespace sinew::packer
