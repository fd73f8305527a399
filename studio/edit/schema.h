// Finds the paths in an entry, through the modules' descriptions of their fields.

#ifndef SINEW_STUDIO_EDIT_SCHEMA_H_
#define SINEW_STUDIO_EDIT_SCHEMA_H_

#include <functional>
#include <map>
#include <span>
#include <string>
#include <vector>

#include "sinew/packer/modules/module.h"
#include "sinew/studio/edit/json.h"

namespace sinew::studio {

using Fields = std::vector<packer::Field>;

struct DefinableType {
  const AssetType* makes;
  Fields fields;
};

class Schema {
 public:
  explicit Schema(std::span<const packer::Module> modules);

  const DefinableType* Find(const std::string& type) const;
  // They also serve for a container.
  const Fields& adjustment_fields() const { return adjustment_fields_; }

 private:
  std::map<std::string, DefinableType> types_;
  Fields adjustment_fields_;
};

// Passes over whatever is not as the fields describe it.
using PathVisitor = std::function<void(std::string& text, const packer::Field&, const Pointer& at)>;
void VisitPaths(json::Value& entry, const Fields& fields, const PathVisitor& visit);

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_SCHEMA_H_
