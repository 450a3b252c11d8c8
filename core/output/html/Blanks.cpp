#include "core/output/html/Blanks.h"

#include "core/base/Escaping.h"
#include "core/base/Utf8.h"

namespace propscope::report {
namespace {

constexpr std::size_t kShownValues = 6;
/// Keeps a blank's index within ASCII.
constexpr std::size_t kMostValues = 'z' - '0';

std::string lineText(Line line)
{
    return line.known() ? std::to_string(line.number) : "";
}

bool continuesCharacter(Text text, std::size_t index)
{
    return index < text.size() && (text[index] & 0xc0) == 0x80;
}

constexpr auto kNameCharacters = [] {
    std::array<bool, 256> table{};
    for (std::size_t byte = 0; byte < table.size(); ++byte)
        table[byte] = isNameCharacter(static_cast<char>(byte));
    return table;
}();

/// The next place at which one of `initials` begins a word, or follows Set in a setter's name.
std::size_t findInitial(Text text, std::size_t start, const std::array<bool, 256>& initials)
{
    auto before = static_cast<unsigned char>(start == 0 ? ' ' : text[start - 1]);
    for (; start < text.size(); before = static_cast<unsigned char>(text[start++])) {
        // One branch that is seldom taken, in place of several that no processor can guess.
        const int mayBegin = static_cast<int>(!kNameCharacters[before]) | static_cast<int>(before == 't');
        if ((mayBegin & static_cast<int>(initials[static_cast<unsigned char>(text[start])])) != 0 &&
            (before != 't' || text.substr(0, start).ends_with("Set")))
            break;
    }
    return start;
}

template <typename Convert>
std::string convertLines(Text text, Convert convert)
{
    const std::string printable = forTerminalBlock(text);
    std::string lines;
    Text gap;
    for (Text rest = printable; !rest.empty(); gap = "\n")
        lines.append(gap).append(convert(takeUntil(rest, '\n')));
    return lines;
}

} // namespace

Blanks::Blanks(const Subject& subject)
{
    const Property& leaf = subject.leaf();
    const Type& object = *subject.object;
    const Text name = leaf.reflectedName();
    const std::string path = subject.pathName();
    const std::string line = lineText(leaf.decl->line);
    const std::string objectLine = lineText(object.decl->line);
    const bool isMember = subject.path.size() > 1;
    const Text names[] = {leaf.name(),
                          leaf.typeName,
                          object.name(),
                          leaf.owner->name(),
                          leaf.owner->file->path,
                          line,
                          leaf.decl->defaultValue,
                          name.substr(name.starts_with('b') ? 1 : 0),
                          leaf.type.value.name,
                          object.file->path,
                          objectLine,
                          isMember ? Text(path).substr(0, path.size() - leaf.name().size() - 1) : Text(),
                          isMember ? subject.path.front()->name() : Text(),
                          isMember ? subject.path.front()->typeName : Text()};
    for (const Text text : names) {
        m_values.push_back({forTerminal(text), m_values.size() < kShownValues});
        m_initials[static_cast<unsigned char>(m_values.back().text[0])] = true;
    }
    m_nameCount = m_values.size();
}

std::string Blanks::sentence(std::string text)
{
    return blankOut(isPrintableAscii(text) ? std::move(text) : forTerminal(text));
}

std::string Blanks::place(Location location)
{
    if (!location.file)
        return {};
    const std::string file = wholeBlank(forTerminal(location.file->path));
    return location.line.known() ? concat(file, ":", wholeBlank(lineText(location.line))) : file;
}

std::string Blanks::code(Text lines)
{
    return convertLines(lines, [this](Text line) { return wholeBlank(line); });
}

std::string Blanks::diff(Text lines)
{
    for (const auto& [given, result] : m_diffs) {
        if (given == lines)
            return result;
    }
    return m_diffs.emplace_back(lines, blankOutDiff(lines)).second;
}

std::string Blanks::blankOutDiff(Text lines)
{
    // Each added line is compared with the removed line in the same position.
    std::vector<Text> removed;
    std::size_t added = 0;
    return convertLines(lines, [&](Text line) {
        if (line.empty() || line.starts_with("--- ") || line.starts_with("+++ "))
            return blankOut(std::string(line));
        if (line.starts_with('+'))
            return '+' + changedLine(line.substr(1), added < removed.size() ? removed[added++] : Text());
        if (!line.starts_with('-') && !line.starts_with(' '))
            return wholeBlank(line);
        if (line.starts_with('-'))
            removed.push_back(line.substr(1));
        return line.front() + wholeBlank(line.substr(1));
    });
}

std::vector<std::string> Blanks::takeValues()
{
    while (!m_values.back().used)
        m_values.pop_back();
    std::vector<std::string> texts;
    texts.reserve(m_values.size());
    for (Value& value : m_values)
        texts.push_back(value.used ? std::move(value.text) : std::string());
    return texts;
}

std::string Blanks::blankOut(std::string printable)
{
    std::string result;
    std::size_t copied = 0;
    for (std::size_t start = 0; (start = findInitial(printable, start, m_initials)) < printable.size(); ++start) {
        if (const std::optional<std::size_t> index = nameAt(printable, start)) {
            result.reserve(printable.size());
            result.append(printable, copied, start - copied).append(blank(*index));
            copied = start + m_values[*index].text.size();
            start = copied - 1;
        }
    }
    return std::move(copied == 0 ? printable : result.append(printable, copied));
}

std::optional<std::size_t> Blanks::nameAt(Text text, std::size_t start) const
{
    std::optional<std::size_t> longest;
    for (std::size_t index = 0; index < m_nameCount; ++index) {
        const Text name = m_values[index].text;
        if (name.empty() || name.front() != text[start] || !text.substr(start).starts_with(name))
            continue;
        const std::size_t end = start + name.size();
        const bool endsWord = end == text.size() || !isNameCharacter(text[end]);
        if (endsWord && (!longest || name.size() > m_values[*longest].text.size()))
            longest = index;
    }
    return longest;
}

std::string Blanks::blank(std::size_t index)
{
    m_values[index].used = true;
    return {'\x01', static_cast<char>('0' + index)};
}

std::string Blanks::wholeBlank(Text printable)
{
    if (printable.empty())
        return {};
    const auto index =
        static_cast<std::size_t>(std::ranges::find(m_values, printable, &Value::text) - m_values.begin());
    if (index == kMostValues)
        return std::string(printable);
    if (index == m_values.size())
        m_values.push_back({std::string(printable)});
    return blank(index);
}

/// What a fix adds is the same for many properties; what it leaves on either side is not.
std::string Blanks::changedLine(Text line, Text before)
{
    auto head = static_cast<std::size_t>(std::ranges::mismatch(line, before).in1 - line.begin());
    while (head > 0 && (continuesCharacter(line, head) ||
                        (head < line.size() && isNameCharacter(line[head - 1]) && isNameCharacter(line[head]))))
        --head;
    std::size_t tail = line.size();
    for (std::size_t rest = before.size(); tail > head && rest > head && line[tail - 1] == before[rest - 1]; --rest)
        --tail;
    while (continuesCharacter(line, tail))
        ++tail;
    std::string result = wholeBlank(line.substr(0, head));
    result += blankOut(std::string(line.substr(head, tail - head)));
    return result + wholeBlank(line.substr(tail));
}

} // namespace propscope::report
