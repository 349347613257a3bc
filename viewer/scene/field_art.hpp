// What is printed on each kind of field.
#pragma once

#include <array>

#include "viewer/scene/canvas.hpp"
#include "viewer/scene/field_shapes.hpp"

namespace rally {

// All that decides a field's print, so that equal fields are painted once.
struct FieldPrint {
  // On `paper`, numbers keep clear of the holes for the LEDs.
  enum class Plate { smooth, treaded, parking, paper };

  Field field;  // without its edges
  BeltShape belt;
  Plate plate = Plate::smooth;

  friend bool operator==(const FieldPrint&, const FieldPrint&) = default;
};

FieldPrint print_of(const Board& board, Point at);

// A belt's lane is left clear, for the moving belt to show through.
void paint_field(const Painter& painter, const FieldPrint& print);
Canvas field_picture(const FieldPrint& print, int side_px);

// The dock, checkpoint and socket alone.
void paint_marks(const Painter& painter, const Field& field);

// A row of numbers on a dark sign.
void paint_registers(const Painter& painter, Registers registers, glm::vec2 centre);

// Against the field's centre.
std::array<glm::vec2, 5> led_places();

}  // namespace rally
