#include "sinew/studio/edit/side_files.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>

#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using packer::Quoted;

struct Use {
  std::string source_file;
  std::string written;  // From the source's folder.
  std::string file;
};

// An FBX file also looks in a folder that is named after it.
std::string ForSource(const std::string& written, const std::string& old_file,
                      const std::string& file) {
  const std::string media = StemOf(LastPart(old_file)) + ".fbm/";
  if (!written.starts_with(media) || !packer::EndsWithIgnoringCase(file, ".fbx")) return written;
  return StemOf(LastPart(file)) + ".fbm/" + written.substr(media.size());
}

std::vector<Use> UsesOf(const Draft& draft) {
  const Analysis& analysis = draft.analysis();
  std::multimap<std::string, std::string> derived;
  for (const auto& [file, origin] : draft.origins()) derived.emplace(origin.file, file);
  std::vector<Use> uses;
  for (size_t i = 0; analysis.side_files && i < analysis.project->sources.size(); ++i) {
    for (const std::string& asked : analysis.side_files(i)) {
      const packer::Source& source = analysis.project->sources[i];
      const std::string on_disk = FolderPart(source.path) + LastPart(source.file);
      const auto add = [&](const std::string& source_file) {
        const std::string written = ForSource(asked, on_disk, source_file);
        const auto file = packer::PathFromRoot(FolderPart(source_file), written);
        if (file && draft.files().contains(*file)) uses.push_back({source_file, written, *file});
      };
      if (draft.IsUntouched(on_disk)) add(on_disk);
      for (auto [at, end] = derived.equal_range(on_disk); at != end; ++at) add(at->second);
    }
  }
  return uses;
}

bool HaveEqualBytes(const Draft& draft, const std::string& a, const std::string& b) {
  const Disk& disk = draft.working_copy().disk();
  return disk.Read(draft.OriginOf(a).file) == disk.Read(draft.OriginOf(b).file);
}

}  // namespace

void MoveSideFiles(Draft& draft, Renaming& renaming) {
  std::set<std::string> needed_in_place;
  std::map<std::string, std::string> wanted;  // The files, by their new names.
  for (const Use& use : UsesOf(draft)) {
    const std::string source = renaming.FileOf(use.source_file);
    const auto needed =
        packer::PathFromRoot(FolderPart(source), ForSource(use.written, use.source_file, source));
    if (needed == renaming.FileOf(use.file)) {
      needed_in_place.insert(use.file);
    } else if (source == use.source_file) {
      throw Refusal{Quoted(source) + " needs " + Quoted(use.file) +
                        " where it is. Move them together, or export it again.",
                    {StemOf(source)}};
    } else if (!needed || renaming.extent.HasFile(use.file) || IsAtOrUnder(*needed, renaming.to)) {
      Refuse(Quoted(use.source_file) + " asks for " + Quoted(use.written) +
             ", which could not be found from there. Export it with its files embedded.");
    } else {
      wanted.emplace(*needed, use.file);
    }
  }
  for (const auto& [name, file] : wanted) {
    if (draft.files().contains(name)) {
      if (HaveEqualBytes(draft, name, file)) continue;
      Refuse(Quoted(file) + " must go along, but there is another " + Quoted(name) + ".");
    }
    const auto is_same = [&](const auto& other) { return other.second == file; };
    if (needed_in_place.contains(file) || std::ranges::count_if(wanted, is_same) > 1) {
      draft.CopyFile(file, name);
    } else {
      draft.MoveFile(file, name);
      renaming.files.emplace_back(file, name);
    }
  }
}

SideFileUsers SideFileUsersOf(const Draft& draft, const Extent& extent) {
  SideFileUsers users;
  std::set<std::string> orphans, kept;
  for (const Use& use : UsesOf(draft)) {
    const bool source_goes = extent.HasFile(use.source_file);
    if (!extent.HasFile(use.file)) {
      (source_goes ? orphans : kept).insert(use.file);
    } else if (!source_goes) {
      users.sources.push_back(StemOf(use.source_file));
    }
  }
  std::ranges::set_difference(orphans, kept, std::back_inserter(users.orphans));
  return users;
}

}  // namespace sinew::studio
