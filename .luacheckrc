std = "luajit"
max_line_length = 120
files["tests/love"] = { globals = { "love", "test", "coinop_test", "same", "fails" } }
files["bench"] = { globals = { "love" } }
