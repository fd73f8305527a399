// What tasks put in their recipes. Files and lines are left out, so that an edit elsewhere in a
// sinew.json compiles nothing.

#ifndef SINEW_PACKER_PIPELINE_RECIPE_PARTS_H_
#define SINEW_PACKER_PIPELINE_RECIPE_PARTS_H_

#include <cstdint>

#include "sinew/packer/modules/settings.h"
#include "sinew/packer/project/project.h"
#include "sinew/packer/support/json_value.h"
#include "sinew/packer/support/records.h"

namespace sinew::packer {

void AddValue(const JsonValue& value, RecordWriter& recipe);
void AddImport(const Source& source, const ImportSettings& settings, RecordWriter& recipe);
// With those of AddImport().
void AddSettings(const Source& source, const Settings& settings, RecordWriter& recipe);
void AddAdjustment(const Adjustment& adjustment, RecordWriter& recipe);

}  // namespace sinew::packer

#endif  // SINEW_PACKER_PIPELINE_RECIPE_PARTS_H_
