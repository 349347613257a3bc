# Reads `objdump -s -d` of an ARM7 image, prints the most that any chain of calls can use of each of
# its three stacks, and fails if that is more than `stack_bytes`, `irq_stack_bytes` or
# `fiq_stack_bytes`. Each kind of interrupt has its own stack, and neither interrupts itself.
#
# A function's frame is the sum of all that it pushes and reserves. A call through a pointer may go
# to any function whose address is stored in the image, and such calls nest at most twice.

function hex(text,    value, at) {
  for (at = 1; at <= length(text); ++at) {
    value = value * 16 + index("0123456789abcdef", substr(text, at, 1)) - 1
  }
  return value
}

function little_endian(text) {
  return hex(substr(text, 7, 2) substr(text, 5, 2) substr(text, 3, 2) substr(text, 1, 2))
}

function fail(message) {
  print "error: " message > "/dev/stderr"
  exit 1
}

function try_callee(key, callee, pointers,    bytes) {
  bytes = deepest(callee, pointers)
  if (bytes > below[key]) {
    below[key] = bytes
    chain[key] = chain[callee, pointers]
  }
}

function deepest(caller, pointers,    key, number, target, callee) {
  key = caller SUBSEP pointers
  if (key in open) {
    fail(name[caller] " calls itself, so its stack has no bound")
  }
  if (!(key in below)) {
    open[key] = 1
    below[key] = 0
    for (number = 1; number <= jumps[caller]; ++number) {
      target = jump[caller, number]
      if (owner[target] != caller || (target == caller && is_call[caller, number])) {
        try_callee(key, owner[target], pointers)
      } else if (target in through_pointer && is_call[caller, number] && pointers > 0) {
        for (callee in name) {
          if ((callee + 1) in word && !(name[callee] in root)) {
            try_callee(key, callee + 0, pointers - 1)
          }
        }
      }
    }
    chain[key] = sprintf("%6d %s\n%s", frame[caller], name[caller], chain[key])
    delete open[key]
  }
  return frame[caller] + below[key]
}

function check(function_name, entry_bytes, limit,    bytes) {
  if (!root[function_name]) {
    fail("the image has no " function_name)
  }
  bytes = entry_bytes + deepest(root[function_name], 2)
  printf "%17s %11d B %10d B\n", function_name " stack:", bytes, limit
  if (bytes > limit) {
    fail("these calls overflow their stack:\n" chain[root[function_name], 2])
  }
}

BEGIN {
  root["start_chip"] = root["run_device"] = root["on_irq"] = root["on_fiq"] = 0
}

/^ [0-9a-f]+ [0-9a-f]+ / {
  for (column = 2; column <= 5; ++column) {
    value = little_endian($column)
    word[sprintf("%.0f", value)] = 1
    literal[hex($1) + 4 * (column - 2)] = value
  }
}

/^[0-9a-f]+ <.*>:$/ {
  current = hex($1)
  name[current] = substr($0, 11, length($0) - 12)
  if (name[current] == "call_iap") {
    frame[current] = 128  # what the LPC2124's boot block takes
  }
  if (name[current] in root) {
    root[name[current]] = current
  }
}

/^ +[0-9a-f]+:\t/ {
  address = hex(substr($1, 1, length($1) - 1))
  owner[address] = current
  if ($2 == "push" || $2 == "stmfd") {
    frame[current] += 4 * split($0, registers, ",")
  } else if ($2 == "sub" && $3 == "sp,") {
    frame[current] += substr($4 == "sp," ? $5 : $4, 2)
  } else if ($2 == "ldr" && $4 == "[pc,") {
    loaded[$3] = literal[hex(substr($7, 2))]
  } else if ($2 == "add" && $3 == "sp," && loaded[$4 ","] >= 2 ^ 31) {
    frame[current] += 2 ^ 32 - loaded[$4 ","]  # too large a frame for one instruction
  } else if ($2 == "bx") {
    through_pointer[address] = 1
  } else if ($2 ~ /^b/ && $4 ~ /^</) {
    jump[current, ++jumps[current]] = hex($3)
    is_call[current, jumps[current]] = $2 == "bl"
  }
}

END {
  saved_registers = 24  # by start.S, before a handler
  check("start_chip", 0, stack_bytes)
  check("run_device", 0, stack_bytes)
  check("on_irq", saved_registers, irq_stack_bytes)
  check("on_fiq", saved_registers, fiq_stack_bytes)
}
