-- Writes and reads every address of the tile's CPLD.
library ieee;
use ieee.std_logic_1164.all;
use ieee.numeric_std.all;

entity tile_cpld_test is
end entity;

architecture test of tile_cpld_test is
  signal address    : std_logic_vector(5 downto 0) := (others => '0');
  signal data       : std_logic := '0';
  signal clock      : std_logic := '0';
  signal read_back  : std_logic;
  signal leds_n     : std_logic_vector(35 downto 0);
  signal switches_n : std_logic_vector(3 downto 0) := "1111";
begin
  cpld : entity work.tile_cpld port map (address, data, clock, read_back, leds_n, switches_n);

  process
    variable lit : std_logic_vector(35 downto 0) := (others => '0');

    procedure choose(number : natural) is
    begin
      address <= std_logic_vector(to_unsigned(number, address'length));
      wait for 100 ns;
    end procedure;

    procedure check_all is
    begin
      for number in 0 to 63 loop
        choose(number);
        assert leds_n = not lit report "a wrong LED is lit";
        if number < 36 then
          assert read_back = lit(number) report "a latch reads wrong";
        elsif number < 40 then
          assert read_back = not switches_n(number - 36) report "a switch reads wrong";
        else
          assert read_back = '0' report "a free address reads wrong";
        end if;
      end loop;
    end procedure;

    procedure store(number : natural; value : std_logic) is
    begin
      data <= value;
      choose(number);
      clock <= '1';
      wait for 100 ns;
      data <= not value;  -- only the edge counts
      wait for 100 ns;
      clock <= '0';
      wait for 100 ns;
      if number < 36 then
        lit(number) := value;
      end if;
      check_all;
    end procedure;
  begin
    check_all;
    for number in 63 downto 0 loop
      store(number, '1');
    end loop;
    for number in 0 to 63 loop
      store(number * 5 mod 64, '0');
    end loop;
    for pattern in 0 to 15 loop
      switches_n <= std_logic_vector(to_unsigned(pattern, 4));
      check_all;
    end loop;
    wait;
  end process;
end architecture;
