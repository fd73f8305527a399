#include "sinew/studio/edit/draft.h"

#include <algorithm>
#include <memory>

#include "sinew/animation/assets/animation.h"
#include "sinew/packer/import/import.h"
#include "sinew/packer/raw/clip_names.h"
#include "sinew/packer/support/text.h"
#include "sinew/studio/edit/paths.h"
#include "sinew/studio/edit/refusal.h"

namespace sinew::studio {
namespace {

using packer::Quoted;
using Role = Node::Role;

[[noreturn]] void RefuseAsTaken(const std::string& path, std::string_view other) {
  if (other == path) Refuse("There is already a " + Quoted(path) + ". Choose another name.");
  Refuse(Quoted(path) + " and " + Quoted(other) +
         " differ only in letter case, which Windows and macOS ignore. Choose another name.");
}

void CheckIsJson(const Document& document) {
  if (!document.fault()) return;
  Refuse(Quoted(document.file()) + " is not valid JSON, so it is left alone. Mend it first.");
}

}  // namespace

Draft::Draft(const WorkingCopy& working_copy, const Analysis& analysis)
    : working_copy_(working_copy), analysis_(analysis), contents_(working_copy.contents()) {}

void Draft::RequireAnalysis() const {
  if (analysis_.is_current) return;
  if (analysis_.is_empty() || working_copy_.sources_have_changed()) throw AnalysisNeeded();
}

const Analysis& Draft::analysis() const {
  static const packer::Project no_project;
  static const packer::AssetGraph no_graph;
  static const Analysis nothing = {&no_project, &no_graph};
  RequireAnalysis();
  return analysis_.is_empty() ? nothing : analysis_;
}

std::optional<Node> Draft::Find(const std::string& path) const {
  if (path.empty()) return Node{};
  for (const EntryPlace& place : EntriesNaming(path)) {
    const Entry& entry = At(place);
    if (!entry.is_definition) continue;
    return Node{path, Role::kDefined, "", entry.type != nullptr ? entry.type->makes : nullptr};
  }
  if (std::string file = SourceFileOf(path); !file.empty()) {
    return Node{path, Role::kSource, std::move(file)};
  }
  if (IsContainer(path)) return Node{path};
  for (std::string above = path; !(above = AsPath(FolderPart(above))).empty();) {
    for (Node& asset : AssetsOf(SourceFileOf(above))) {
      if (asset.path == path) return std::move(asset);
    }
  }
  return std::nullopt;
}

Node Draft::Require(const std::string& path) const {
  if (!path.empty()) CheckPath(path);
  if (std::optional<Node> node = Find(path)) return std::move(*node);
  // An entry is proof enough for a plain edit, and one that names nothing can so be mended.
  if (!EntriesNaming(path).empty()) return {path, Role::kImported};
  const auto home = contents_.documents.find(HomeOf(path));
  if (home != contents_.documents.end()) CheckIsJson(*home->second);
  RequireAnalysis();
  Refuse("There is no " + Quoted(path) + ". It may have been moved or deleted.");
}

Node Draft::Guess(const std::string& path) const {
  if (std::optional<Node> node = Find(path)) return std::move(*node);
  for (std::string above = path; !(above = AsPath(FolderPart(above))).empty();) {
    const std::string file = SourceFileOf(above);
    if (file.empty()) continue;
    const bool is_clip = packer::CanNameAClip(path.substr(above.size() + 1));
    return {path, Role::kImported, file, is_clip ? &kAssetType<Animation> : nullptr};
  }
  return {path, Role::kImported};
}

bool Draft::IsContainer(const std::string& path) const {
  return path.empty() || files().contains(path + "/");
}

std::string Draft::SourceFileOf(const std::string& path) const {
  const std::string start = path + ".";
  for (auto at = files().lower_bound(start); at != files().end() && at->starts_with(start); ++at) {
    if (at->find_first_of("./", start.size()) != std::string::npos) continue;
    if (packer::HasSourceExtension(*at)) return *at;
  }
  return "";
}

std::string Draft::HomeOf(const std::string& path) const {
  std::string home = FolderPart(path);
  while (!IsContainer(AsPath(home))) home = FolderPart(AsPath(home));
  return home;
}

std::vector<Node> Draft::NodesStartingWith(const std::string& start) const {
  std::vector<Node> nodes;
  const auto add = [&](Node node) {
    if (node.path.starts_with(start)) nodes.push_back(std::move(node));
  };
  for (std::string above = start; !(above = AsPath(FolderPart(above))).empty();) {
    std::ranges::for_each(AssetsOf(SourceFileOf(above)), add);
  }
  for (auto at = files().lower_bound(start); at != files().end() && at->starts_with(start); ++at) {
    if (!packer::HasSourceExtension(*at)) continue;
    add({StemOf(*at), Role::kSource, *at});
    std::ranges::for_each(AssetsOf(*at), add);
  }
  ForEachEntry([&](const Document&, size_t, const Entry& entry) {
    if (entry.type == nullptr || !entry.subject || entry.is_pattern()) return;
    if (entry.subject->folder.starts_with(start)) {
      add({entry.subject->folder, Role::kDefined, "", entry.type->makes});
    }
  });
  return nodes;
}

std::vector<Node> Draft::AssetsOf(const std::string& source_file) const {
  std::vector<Node> assets;
  const std::string stem = StemOf(OriginOf(source_file).file);
  if (stem.empty() || analysis_.graph == nullptr) return assets;
  for (const packer::AssetNode& asset : analysis_.graph->StartingWith(stem + "/")) {
    if (analysis_.graph->origins[asset.origin].source != stem) continue;
    assets.push_back({PathIn(source_file, asset.path), Role::kImported, source_file, asset.type});
  }
  return assets;
}

std::string Draft::PathIn(const std::string& source_file, const std::string& analysed_path) const {
  const auto origin = origins_.find(source_file);
  if (origin == origins_.end()) return analysed_path;
  const std::string start = StemOf(origin->second.file) + "/";
  if (!analysed_path.starts_with(start)) return analysed_path;
  const std::string name = analysed_path.substr(start.size());
  const auto renamed = origin->second.clip_names.find(name);
  return StemOf(source_file) + "/" +
         (renamed != origin->second.clip_names.end() ? renamed->second : name);
}

void Draft::CheckIsFree(const std::string& path, bool is_on_disk, const std::string& self) const {
  CheckName(LastPart(path), is_on_disk);
  CheckPath(path);
  CheckIsNotOutput(path);
  const std::string folder = FolderPart(path), parent = AsPath(folder);
  const std::string source = SourceFileOf(parent);
  if (!IsContainer(parent) && (is_on_disk || source.empty())) {
    Refuse("There is no container " + Quoted(parent) + " for " + Quoted(LastPart(path)) + ".");
  }
  const auto check = [&](std::string_view other) {
    if (other.size() < path.size() || (other.size() > path.size() && other[path.size()] != '/')) {
      return;
    }
    other = other.substr(0, path.size());
    if (packer::EqualsIgnoringCase(other, path) && other != self) RefuseAsTaken(path, other);
  };
  for (auto at = files().lower_bound(folder); at != files().end() && at->starts_with(folder);
       ++at) {
    if (!packer::StartsWithIgnoringCase(*at, path)) continue;
    if (packer::HasSourceExtension(*at)) check(StemOf(*at));
    if (is_on_disk || at->ends_with('/')) check(*at);
  }
  for (const Node& asset : AssetsOf(source)) check(asset.path);
  ForEachEntry([&](const Document&, size_t, const Entry& entry) {
    if (entry.is_definition && entry.subject) check(entry.subject->folder);
  });
}

const Document& Draft::DocumentOf(const std::string& container) const {
  return *contents_.documents.at(container);
}

void Draft::ForEachEntry(
    const std::function<void(const Document&, size_t, const Entry&)>& visit) const {
  for (const auto& listed : contents_.documents) {
    const Document& document = *listed.second;
    visit(document, Document::kOwnKeys, document[Document::kOwnKeys]);
    for (size_t i = 0; i < document.size(); ++i) visit(document, i, document[i]);
  }
}

std::vector<EntryPlace> Draft::EntriesNaming(const std::string& path) const {
  std::vector<EntryPlace> places;
  for (const auto& [container, document] : contents_.documents) {
    for (const size_t entry : document->Naming(path)) places.push_back({container, entry});
  }
  return places;
}

std::optional<EntryPlace> Draft::OwnEntryOf(const Node& node) const {
  if (node.role == Role::kContainer) {
    if (!contents_.documents.contains(AsContainer(node.path))) return std::nullopt;
    return EntryPlace{AsContainer(node.path), Document::kOwnKeys};
  }
  std::optional<EntryPlace> last;
  for (const EntryPlace& place : EntriesNaming(node.path)) {
    if (At(place).is_definition) return place;
    last = place;
  }
  return last;
}

Document& Draft::Edit(const std::string& container) {
  std::shared_ptr<Document>& document = contents_.documents[container];
  if (document == nullptr) {
    const auto root = contents_.documents.find("");
    const bool has_model = !container.empty() && root != contents_.documents.end();
    document = std::make_shared<Document>(container, has_model ? root->second->style() : Style(),
                                          working_copy_.schema());
  }
  CheckIsJson(*document);
  if (document.use_count() > 1) document = std::make_shared<Document>(*document);
  return *document;
}

EntryPlace Draft::MakeOwnEntry(const Node& node) {
  if (node.role == Role::kContainer) return {AsContainer(node.path), Document::kOwnKeys};
  if (std::optional<EntryPlace> own = OwnEntryOf(node)) return std::move(*own);
  const std::string home = node.file.empty() ? HomeOf(node.path) : FolderPart(node.file);
  if (node.path.find_first_of("*\\", home.size()) != std::string::npos) {
    Refuse(Quoted(node.path) + " cannot have an entry, as its name has a '*' or a '\\'.");
  }
  return {home, Edit(home).Add(Spell(home, {node.path}), json::Object())};
}

void Draft::CopyDocument(const std::string& container, const std::string& to) {
  CheckIsJson(DocumentOf(container));
  const auto copy = std::make_shared<Document>(DocumentOf(container));
  copy->MoveTo(to);
  copy->NoteUnsaved();
  contents_.documents[to] = copy;
}

void Draft::MakeFolders(const std::string& path) {
  if (IsContainer(path)) return;
  MakeFolders(AsPath(FolderPart(path)));
  CheckIsNotOutput(path);
  EditFiles().insert(path + "/");
  changes_.push_back({Change::Kind::kMakeFolder, path});
}

void Draft::MoveFile(const std::string& name, const std::string& to) {
  MakeFolders(AsPath(FolderPart(to)));
  AddMove(name, to);
  Rename(name, to);
}

void Draft::MoveFolder(const std::string& path, const std::string& to) {
  AddMove(path, to);
  for (const std::string& name : FilesUnder(path)) {
    const std::string new_name = to + name.substr(path.size());
    Rename(name, new_name);
    auto document = contents_.documents.extract(name);
    if (document.empty()) continue;
    document.key() = new_name;
    document.mapped() = std::make_shared<Document>(*document.mapped());
    document.mapped()->MoveTo(new_name);
    contents_.documents.insert(std::move(document));
  }
}

void Draft::CopyFile(const std::string& name, const std::string& to) {
  const Origin origin = OriginOf(name);
  if (origin.file.empty()) Refuse("Restore " + Quoted(name) + " first, and then copy it.");
  AddFile(to, "");
  arrivals_.back().copy_of = origin.file;
  origins_[to] = origin;
}

void Draft::AddFile(const std::string& name, std::string_view bytes) {
  MakeFolders(AsPath(FolderPart(name)));
  arrivals_.push_back({changes_.size(), "", bytes});
  BringBack("", name, /*is_folder=*/false);
}

void Draft::PutAway(const std::string& name, const std::string& to) {
  AddMove(name, to);
  for (const std::string& file : IsContainer(name) ? FilesUnder(name) : std::vector{name}) {
    Rename(file, "");
    contents_.documents.erase(file);
  }
}

void Draft::BringBack(const std::string& from, const std::string& name, bool is_folder) {
  MakeFolders(AsPath(FolderPart(name)));
  CheckIsNotOutput(name);
  changes_.push_back({Change::Kind::kMove, from, name});
  EditFiles().insert(is_folder ? name + "/" : name);
  origins_[name] = {};
}

void Draft::RenameClip(const std::string& source_file, const std::string& name,
                       const std::string& to) {
  Origin& origin = origins_.try_emplace(source_file, OriginOf(source_file)).first->second;
  if (origin.file == source_file) touched_.insert(source_file);
  const auto earlier = std::ranges::find_if(
      origin.clip_names, [&](const auto& renamed) { return renamed.second == name; });
  origin.clip_names[earlier != origin.clip_names.end() ? earlier->first : name] = to;
}

Draft::Origin Draft::OriginOf(const std::string& file) const {
  const auto found = origins_.find(file);
  return found != origins_.end() ? found->second : Origin{file};
}

bool Draft::changes_links() const {
  return changes_partitions || !origins_.empty() ||
         std::ranges::any_of(contents_.documents,
                             [](const auto& listed) { return listed.second->changes_links(); });
}

bool Draft::changes_sources() const {
  return !origins_.empty() || !touched_.empty() ||
         std::ranges::any_of(contents_.documents,
                             [](const auto& listed) { return listed.second->changes_sources(); });
}

void Draft::DropSpentEntries() {
  for (const auto& [container, document] : contents_.documents) {
    if (document->is_edited()) document->DropSpent();
  }
}

Files& Draft::EditFiles() {
  if (contents_.files.use_count() > 1) contents_.files = std::make_shared<Files>(files());
  return *contents_.files;
}

std::vector<std::string> Draft::FilesUnder(const std::string& path) const {
  // '0' follows '/'.
  return {files().lower_bound(path + "/"), files().lower_bound(path + "0")};
}

void Draft::Rename(const std::string& name, const std::string& to) {
  Origin origin = OriginOf(name);
  if (origin.file == name) touched_.insert(name);
  origins_.erase(name);
  EditFiles().erase(name);
  if (to.empty()) return;
  EditFiles().insert(to);
  origins_[to] = std::move(origin);
}

void Draft::CheckIsNotOutput(const std::string& path) const {
  const std::string& output = working_copy_.output();
  if (!output.empty() && packer::StartsWithIgnoringCase(path + "/", output + "/")) {
    Refuse(Quoted(output) + " is where the project is packaged. Choose another name.");
  }
}

void Draft::AddMove(const std::string& name, const std::string& to) {
  CheckIsNotOutput(to);
  if (IsAtOrUnder(working_copy_.output(), name)) {
    Refuse(Quoted(name) + " holds " + Quoted(working_copy_.output()) +
           ", where the project is packaged, so it must stay.");
  }
  // Where case is ignored, the new name would seem to be taken.
  const std::string between = packer::EqualsIgnoringCase(name, to) ? name + "~" : name;
  if (between != name) changes_.push_back({Change::Kind::kMove, name, between});
  changes_.push_back({Change::Kind::kMove, between, to});
}

}  // namespace sinew::studio
