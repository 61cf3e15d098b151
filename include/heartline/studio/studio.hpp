// The editor: build a ride, and see it proved fair as you go.
#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "heartline/platform/job.hpp"
#include "heartline/scenery/scene.hpp"
#include "heartline/studio/document.hpp"
#include "heartline/words/units.hpp"

namespace heartline {

enum class Shortcut {
  Undo,
  Redo,
  Open,
  Save,
  SaveAs,
  Insert,
  Delete,
  FrameSelection,
  FrameAll,
  FreeView,
  TopView,
  SideView,
  TestRide,
  Leave,
  Quit,
  Copy,
  ShowFolder
};

class Studio {
 public:
  /// Rides are saved in `rides` unless the designer chooses otherwise. Slow work holds a frame up
  /// for `patience` seconds at the most, and then goes on behind a dialog.
  Studio(std::filesystem::path rides, const std::filesystem::path& autosave,
         double patience = forEver);
  ~Studio();

  /// After asking about unsaved changes.
  void open(const std::string& name);
  /// Gives a ride that course's frame settings, roll keys and kind of curve, as an edit. It opens
  /// the ride first, unless `name` is empty.
  void applyFrames(const std::string& name, const Course& from);
  /// It takes effect in the next `draw`.
  void press(Shortcut shortcut);
  void advance(double seconds);

  enum class Request { None, TestRide, Leave, Quit, ShowFolder };
  Request draw();
  /// What goes behind the panels. It holds until the next `draw`.
  Scene scene() const;

  Document& document();
  /// The names that it may show, which can be in any script.
  std::string usersWords() const;
  Units& units();
  /// Metres along the track.
  double cursor() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace heartline
