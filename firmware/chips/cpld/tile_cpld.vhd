-- The CPLD of a tile: a latch for each of the 36 navigation LEDs, and the four flag switches.
--
-- Address 4 * field + side is an LED. A rising edge of `clock` stores `data` there, where '1' lights
-- it. `read_back` shows that latch, or at addresses 36 to 39 a switch, where '1' is closed.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity tile_cpld is
  port (
    address    : in  std_logic_vector(5 downto 0);
    data       : in  std_logic;
    clock      : in  std_logic;
    read_back  : out std_logic;
    leds_n     : out std_logic_vector(35 downto 0);  -- to the cathodes
    switches_n : in  std_logic_vector(3 downto 0));  -- pulled up, and closed to ground
end entity;

architecture rtl of tile_cpld is
  signal lit      : std_logic_vector(leds_n'range) := (others => '0');
  signal readable : std_logic_vector(63 downto 0);
begin
  latches : for led in lit'range generate
    process (clock)
    begin
      if rising_edge(clock) then
        if unsigned(address) = led then
          lit(led) <= data;
        end if;
      end if;
    end process;
  end generate;

  leds_n    <= not lit;
  readable  <= x"000000" & (not switches_n) & lit;
  read_back <= readable(to_integer(unsigned(address)));
end architecture;
