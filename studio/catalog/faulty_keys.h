#ifndef SINEW_STUDIO_CATALOG_FAULTY_KEYS_H_
#define SINEW_STUDIO_CATALOG_FAULTY_KEYS_H_

#include "sinew/packer/project/listing.h"
#include "sinew/packer/support/diagnostics.h"

namespace sinew::studio::catalog {

// Takes out of the listing's parsed files each key that shapes a source or a clip and has an error.
// Each value must have a line of its own. Returns whether there was any.
bool DropFaultyKeys(const packer::Diagnostics& diagnostics, packer::Listing& listing);

}  // namespace sinew::studio::catalog

#endif  // SINEW_STUDIO_CATALOG_FAULTY_KEYS_H_
