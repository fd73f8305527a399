#ifndef SINEW_STUDIO_EDIT_SPREAD_FILE_H_
#define SINEW_STUDIO_EDIT_SPREAD_FILE_H_

#include <string>
#include <string_view>
#include <vector>

#include "sinew/studio/edit/pointer.h"

namespace sinew::studio {

// A sinew.json with each value on a line of its own. Give the packer text() in place of the file,
// and the line of each message tells which value it is about.
class SpreadFile {
 public:
  struct Location {
    std::string path;  // That of the entry, or the container's if it is in none or in a pattern's.
    Pointer at;        // In that one's entry. For a pattern it starts with "assets".
    int line = 0;      // In the real file.
  };

  // `container` has a final `/`, or is empty. Bytes that are not JSON stay as they are.
  SpreadFile(std::string container, std::string_view bytes);

  const std::string& text() const { return text_; }
  // Takes a line of text().
  Location Locate(int line) const;

 private:
  struct Line {
    int real = 0;
    int parent = -1;  // A place in `lines_`.
    Step step;
  };

  std::string container_;
  std::string text_;
  std::vector<Line> lines_;
};

}  // namespace sinew::studio

#endif  // SINEW_STUDIO_EDIT_SPREAD_FILE_H_
