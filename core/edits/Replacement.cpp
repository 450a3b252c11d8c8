#include "core/edits/Replacement.h"

#include "core/edits/Lines.h"

namespace propscope {
namespace {

constexpr std::size_t kContextLines = 3;

/// Whole lines, each with its line end, that take the place of others.
struct ChangedLines {
    Span removed;
    std::string added;
};

std::ptrdiff_t countLines(Text lines)
{
    return std::ranges::count(lines, '\n') + (lines.empty() || lines.ends_with('\n') ? 0 : 1);
}

std::size_t afterLines(Text text, std::size_t at, std::size_t count)
{
    for (; count > 0; --count)
        at = nextLineStart(text, at);
    return at;
}

Text firstLineOf(Text lines)
{
    return lines.substr(0, nextLineStart(lines, 0));
}

Text lastLineOf(Text lines)
{
    return lines.empty() ? lines : lines.substr(lineStart(lines, lines.size() - 1));
}

ChangedLines withoutEqualLines(Text text, Span span, Text added)
{
    Text removed = span.in(text);
    std::size_t begin = span.begin;
    for (Text line; !(line = firstLineOf(removed)).empty() && line == firstLineOf(added); begin += line.size()) {
        removed.remove_prefix(line.size());
        added.remove_prefix(line.size());
    }
    for (Text line; !(line = lastLineOf(removed)).empty() && line == lastLineOf(added);) {
        removed.remove_suffix(line.size());
        added.remove_suffix(line.size());
    }
    return {Span::between(begin, begin + removed.size()), std::string(added)};
}

std::vector<ChangedLines> changedLines(Text text, std::span<const Replacement> replacements)
{
    std::vector<ChangedLines> changes;
    for (auto at = replacements.begin(); at != replacements.end();) {
        const std::size_t begin = lineStart(text, at->span.begin);
        std::size_t copied = begin;
        std::size_t end = begin;
        std::string added;
        do {
            added.append(text.substr(copied, at->span.begin - copied)).append(at->text);
            copied = at->span.end;
            end = nextLineStart(text, copied);
            ++at;
        } while (at != replacements.end() && (at->span.begin < end || lineStart(text, at->span.begin) < end));
        added += text.substr(copied, end - copied);
        ChangedLines change = withoutEqualLines(text, Span::between(begin, end), added);
        if (!change.removed.empty() || !change.added.empty())
            changes.push_back(std::move(change));
    }
    return changes;
}

void appendMarked(std::string& hunk, char mark, Text lines)
{
    for (Text line; !(line = firstLineOf(lines)).empty(); lines.remove_prefix(line.size())) {
        hunk.append(1, mark).append(line);
        if (!line.ends_with('\n'))
            hunk += "\n\\ No newline at end of file\n";
    }
}

/// An empty range is named by the line before it.
std::string hunkRange(std::ptrdiff_t line, std::ptrdiff_t count)
{
    return concat(std::to_string(count == 0 ? line - 1 : line), ",", std::to_string(count));
}

std::string quotedForGit(Text path)
{
    const auto isSpecial = [](char c) { return c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' '; };
    if (std::ranges::none_of(path, isSpecial))
        return concat(path, path.contains(' ') ? "\t" : "");
    std::string quoted = "\"";
    for (const char c : path) {
        if (isSpecial(c))
            quoted += {'\\', static_cast<char>('0' + (c >> 6)), static_cast<char>('0' + ((c >> 3) & 7)),
                       static_cast<char>('0' + (c & 7))};
        else
            quoted += c;
    }
    return quoted + '"';
}

} // namespace

bool putInOrder(std::vector<Replacement>& replacements)
{
    std::ranges::stable_sort(replacements, {}, &Replacement::span);
    return std::ranges::adjacent_find(replacements, [](const Replacement& first, const Replacement& second) {
               return first.span.end > second.span.begin;
           }) == replacements.end();
}

std::string spliced(Text text, std::span<const Replacement> replacements)
{
    std::string result;
    std::size_t copied = 0;
    for (const Replacement& replacement : replacements) {
        result.append(text.substr(copied, replacement.span.begin - copied)).append(replacement.text);
        copied = replacement.span.end;
    }
    return result.append(text.substr(copied));
}

std::string diffHunks(Text text, std::span<const Replacement> replacements, Line first, std::ptrdiff_t& growth,
                      const std::function<Line(std::size_t)>& lineAt)
{
    const std::vector<ChangedLines> changes = changedLines(text, replacements);
    std::string hunks;
    std::ptrdiff_t line = first.number;
    std::size_t counted = 0;
    for (auto at = changes.begin(); at != changes.end();) {
        std::size_t begin = at->removed.begin;
        for (std::size_t count = 0; count < kContextLines && begin > 0; ++count)
            begin = lineStart(text, begin - 1);
        std::string body;
        std::size_t end = begin;
        std::ptrdiff_t gained = 0;
        do {
            appendMarked(body, ' ', text.substr(end, at->removed.begin - end));
            appendMarked(body, '-', at->removed.in(text));
            appendMarked(body, '+', at->added);
            gained += countLines(at->added) - countLines(at->removed.in(text));
            end = at->removed.end;
            ++at;
        } while (at != changes.end() && at->removed.begin <= afterLines(text, end, 2 * kContextLines));
        const std::size_t changedEnd = end;
        end = afterLines(text, end, kContextLines);
        appendMarked(body, ' ', text.substr(changedEnd, end - changedEnd));

        line = lineAt ? lineAt(begin).number : line + countLines(text.substr(counted, begin - counted));
        counted = begin;
        const std::ptrdiff_t length = countLines(text.substr(begin, end - begin));
        hunks +=
            concat("@@ -", hunkRange(line, length), " +", hunkRange(line + growth, length + gained), " @@\n", body);
        growth += gained;
    }
    return hunks;
}

std::string diffHeader(Text path, bool isNewFile)
{
    return concat("--- ", isNewFile ? "/dev/null" : quotedForGit(concat("a/", path)), "\n+++ ",
                  quotedForGit(concat("b/", path)), "\n");
}

} // namespace propscope
