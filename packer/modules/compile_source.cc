#include "sinew/packer/modules/compile_source.h"

#include <cstddef>
#include <utility>

#include "sinew/packer/support/text.h"

namespace sinew::packer {

std::vector<CompiledAsset> CompileSource(const ImportedSource& source,
                                         const CompileOptions& options, Diagnostics& diagnostics,
                                         const RecipeRunner& run) {
  struct Task {
    const AssetType* type;
    Recipe recipe;
    AssetBytes bytes;
    Notes notes;
    Diagnostics diagnostics;
  };
  std::vector<Task> tasks;
  for (const Module& module : options.modules) {
    for (const AssetCompiler& compiler : module) {
      if (compiler.recipes_for == nullptr) continue;
      for (Recipe& recipe : compiler.recipes_for(source)) {
        tasks.push_back({compiler.type, std::move(recipe)});
      }
    }
  }

  options.parallel_for(tasks.size(), [&](size_t i) {
    Task& task = tasks[i];
    const CompileContext context = {options.byte_order, task.diagnostics, task.notes};
    task.bytes = run ? run(*task.type, task.recipe, context) : task.recipe.compile(context);
  });

  std::vector<CompiledAsset> assets;
  for (Task& task : tasks) {
    diagnostics.Append(task.diagnostics);
    if (task.bytes) {
      const AssetId id = source.IdOf(task.recipe.path);
      assets.push_back({.path = std::move(task.recipe.path),
                        .type = task.type,
                        .bytes = std::move(*task.bytes),
                        .references = std::move(task.recipe.references),
                        .notes = std::move(task.notes),
                        .pinned_id = id});
    } else if (!task.diagnostics.has_errors()) {
      diagnostics.Error("", Quoted(task.recipe.path) + " did not compile");
    }
  }
  return assets;
}

}  // namespace sinew::packer
