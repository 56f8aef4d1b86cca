-- What a writer does in Neovim. neovim.sh makes the pages and runs this; any error makes Neovim exit 1.

local function await(what, condition)
  assert(vim.wait(60000, condition, 20), 'gave up waiting for ' .. what .. ': ' .. vim.inspect(vim.diagnostic.get()))
end

local function await_rules(buffer, expected)
  await('the findings "' .. expected .. '"', function()
    local rules = vim.tbl_map(function(each) return each.code end, vim.diagnostic.get(buffer))
    return table.concat(rules, ' ') == expected
  end)
end

local function choose(line, column, title)
  vim.api.nvim_win_set_cursor(0, { line, column })
  vim.lsp.buf.code_action({ apply = true, filter = function(action) return vim.startswith(action.title, title) end })
end

vim.cmd('filetype on')
vim.cmd.edit('page.md')
local page = vim.api.nvim_get_current_buf()
await_rules(page, 'term-casing undefined-acronym undefined-acronym')

choose(1, 12, 'Replace')
await_rules(page, 'undefined-acronym undefined-acronym')
assert(vim.fn.getline(1) == '𝄞 Open FlowDeck.', vim.fn.getline(1))
choose(3, 12, 'Add `QVB`')
await_rules(page, 'undefined-acronym')
choose(5, 11, 'Allow `WXK`')
await_rules(page, '')

vim.cmd.edit('wrong.md')
local wrong = vim.api.nvim_get_current_buf()
await_rules(wrong, 'conflicting-expansion')
choose(1, 12, 'Replace')
await_rules(wrong, '')

vim.fn.search('ZRT')
vim.lsp.buf.hover()
await('the hover', function() return vim.b[wrong].lsp_floating_preview ~= nil end)
local hover = vim.api.nvim_buf_get_lines(vim.api.nvim_win_get_buf(vim.b[wrong].lsp_floating_preview), 0, 1, true)[1]
assert(hover == '**ZRT**: Zone Routing Table', hover)
vim.lsp.buf.definition()
await('the jump', function() return vim.api.nvim_get_current_line() == 'name = "ZRT"' end)

-- An unsaved edit to the glossary reaches the pages, and a mistake in it is marked.
local glossary = vim.api.nvim_get_current_buf()
vim.fn.setline(3, 'long = "Zone Routing Tree"')
await_rules(wrong, 'conflicting-expansion')
vim.fn.setline(3, 'long =')
await('the fault', function() return #vim.diagnostic.get(glossary, { lnum = 2 }) == 1 end)
vim.fn.setline(3, 'long = "Zone Routing Table"')
await_rules(wrong, '')

vim.cmd.wall()
print('every step passed')
