-- Edits web.yaml as a user would, and prints what Neovim then holds, as JSON.

local function codes()
  return vim.tbl_map(function(one) return one.code .. " " .. one.lnum end, vim.diagnostic.get(0))
end

local function wait_for(count)
  assert(vim.wait(60000, function() return #codes() == count end), vim.inspect(codes()))
end

local function ask(method, line, character)
  local params = { textDocument = { uri = vim.uri_from_bufnr(0) }, position = { line = line, character = character } }
  return vim.lsp.buf_request_sync(0, "textDocument/" .. method, params, 60000)[1].result
end

local seen = {}
vim.cmd.edit("web.yaml")
wait_for(2)
seen.problems = codes()
seen.hover = ask("hover", 3, 3).contents.value
seen.outline = ask("documentSymbol", 0, 0)[1].name

vim.lsp.buf.code_action({ context = { only = { "source.fixAll" }, diagnostics = {} }, apply = true })
wait_for(1)
vim.api.nvim_win_set_cursor(0, { 5, 2 })
vim.lsp.buf.code_action({ context = { only = { "quickfix" } }, apply = true })
wait_for(0)
seen.text = table.concat(vim.api.nvim_buf_get_lines(0, 0, -1, true), "\n")

vim.api.nvim_buf_set_lines(0, -1, -1, true, { "immutabel: true" })
wait_for(1)
seen.completions = vim.tbl_map(function(item) return item.label end, ask("completion", 7, 3))
vim.fn.writefile({ "severity: { value/unknown-field: off }" }, "plumbline.yaml")
wait_for(0)

io.stdout:write(vim.json.encode(seen))
vim.cmd("quitall!")
