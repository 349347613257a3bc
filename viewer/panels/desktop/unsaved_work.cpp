#include "viewer/panels/desktop/unsaved_work.hpp"

#include <algorithm>
#include <utility>

#include "viewer/panels/widgets.hpp"

namespace rally {

void UnsavedWork::note(Kind kind, std::string loss, Saver save) {
  works_[static_cast<int>(kind)] = {std::move(loss), std::move(save)};
}

void UnsavedWork::guard(const std::vector<Kind>& at_risk, std::string action,
                        std::function<void()> go_on) {
  at_risk_ = at_risk;
  std::erase_if(at_risk_, [&](Kind kind) { return !has(kind); });
  action_ = std::move(action);
  go_on_ = std::move(go_on);
  if (at_risk_.empty()) {
    discard();
  }
}

void UnsavedWork::discard() {
  std::exchange(go_on_, nullptr)();
}

std::vector<UnsavedWork::Kind>::const_iterator UnsavedWork::first_to_save() const {
  return std::ranges::find_if(at_risk_, [&](Kind kind) { return work(kind).save != nullptr; });
}

// One piece at a time, and then it asks about the rest.
void UnsavedWork::save() {
  const Kind kind = *first_to_save();
  std::erase(at_risk_, kind);
  const Saver saver = work(kind).save;
  saver([this, rest = at_risk_, action = action_, go_on = std::exchange(go_on_, nullptr)] {
    guard(rest, action, go_on);
  });
}

std::function<void()> UnsavedWork::draw(Pane& pane) {
  constexpr float width = 560;
  constexpr float line_height = 46;
  Rect rest = dialog_plate(pane, width, 124 + line_height * at_risk_.size());
  pane.text(rest.cut_top(32, 6), "This would be lost", {Font::strong});
  Rect row = rest.cut_bottom(44);
  for (const Kind kind : at_risk_) {
    complaint(pane, rest.cut_top(line_height), palette::warning, work(kind).loss);
  }
  const bool savable = first_to_save() != at_risk_.end();
  const bool saved = savable && dialog_button(pane, row, "Save first", Look::primary);
  const bool cancelled = dialog_button(pane, row, "Cancel", savable ? Look::framed : Look::primary);
  const bool entered = key_pressed(ImGuiKey_Enter);
  if (dialog_button(pane, row, (action_ + " anyway").c_str(), Look::caution)) {
    return [this] { discard(); };
  }
  if (saved || (entered && savable)) {
    return [this] { save(); };
  }
  if (cancelled || entered || key_pressed(ImGuiKey_Escape)) {
    cancel();
  }
  return nullptr;
}

}  // namespace rally
