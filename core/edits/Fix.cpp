#include "core/edits/Fix.h"

#include "core/edits/Lines.h"

#include <tuple>

namespace propscope {
namespace {

std::string withoutCarriageReturns(std::string text)
{
    std::erase(text, '\r');
    return text;
}

bool shareExcerpt(const TextEdit& first, const TextEdit& second)
{
    return first.anchor == TextEdit::Anchor::Excerpt && second.anchor == first.anchor && first.path == second.path &&
           first.line == second.line && first.excerpt == second.excerpt;
}

} // namespace

std::string TextEdit::place() const
{
    return line.known() ? concat(path, ":", std::to_string(line.number)) : path;
}

std::string TextEdit::code() const
{
    const bool onlyAppends = replacements.size() == 1 && replacements.front().span.begin == excerpt.size();
    if (onlyAppends)
        return replacements.front().text.substr(1) + '\n';
    return indentedLines(anchor == Anchor::Excerpt ? withoutCarriageReturns(spliced(excerpt, replacements)) : lines,
                         {});
}

std::string TextEdit::preview(std::ptrdiff_t& growth) const
{
    if (anchor == Anchor::Excerpt)
        return withoutCarriageReturns(diffHunks(excerpt + '\n', replacements, line, growth));
    // Without context, `git apply` would put numbered lines at the end of the file. It refuses these.
    std::string hunk = concat("@@ ", name, " @@\n");
    for (Text rest = lines; !rest.empty();)
        hunk += concat("+", takeUntil(rest, '\n'), "\n");
    return hunk;
}

bool Fix::canBeApplied() const
{
    return !textEdits.empty() && std::ranges::count(textEdits, TextEdit::Anchor::None, &TextEdit::anchor) == 0;
}

Fix makeFix(Message message, std::vector<TextEdit> textEdits)
{
    std::ranges::stable_sort(textEdits, {}, [](const TextEdit& edit) { return std::tie(edit.path, edit.line); });
    Fix fix{.message = std::move(message)};
    for (TextEdit& edit : textEdits) {
        if (!fix.textEdits.empty() && shareExcerpt(fix.textEdits.back(), edit)) {
            std::vector<Replacement> both = fix.textEdits.back().replacements;
            both.insert(both.end(), edit.replacements.begin(), edit.replacements.end());
            if (putInOrder(both)) {
                fix.textEdits.back().replacements = std::move(both);
                continue;
            }
        }
        if (std::ranges::find(fix.textEdits, edit) == fix.textEdits.end())
            fix.textEdits.push_back(std::move(edit));
    }
    Text path;
    std::ptrdiff_t growth = 0;
    for (const TextEdit& edit : fix.textEdits) {
        if (edit.path != path) {
            path = edit.path;
            growth = 0;
            fix.diff += diffHeader(path);
        }
        fix.diff += edit.preview(growth);
        fix.code += edit.code();
    }
    return fix;
}

} // namespace propscope
