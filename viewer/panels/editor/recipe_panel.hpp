// The form from which the editor generates a board.
#pragma once

#include "host/board/generate/board_recipe.hpp"
#include "viewer/panels/parameter_row.hpp"

namespace rally {

class RecipePanel {
 public:
  enum class Wish {
    none,
    changed,  // the recipe is another, and the user has let go of its control
    generate,
    picture,  // to choose one
  };

  RecipePanel() { recipe.width = recipe.height = usual_board_side; }

  Wish draw(const Theme& theme, Rect place);

  BoardRecipe recipe;

 private:
  Wish buttons(Pane& pane);
  bool picture_row(Pane& pane, Rect row);
  void sliders(Pane& pane);

  Typing typing_;
  bool changed_ = false;
};

}  // namespace rally
