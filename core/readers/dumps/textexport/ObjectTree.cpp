#include "core/readers/dumps/textexport/ObjectTree.h"

#include "core/readers/ReadContext.h"
#include "core/readers/dumps/textexport/Values.h"

namespace propscope::t3d {
namespace {

Text takeWord(Text& rest)
{
    const Text word = rest.substr(0, valueLength(rest, " \t"));
    rest = trimmed(rest.substr(word.size()));
    return word;
}

/// Moves past the first word if it is that one.
bool takeKeyword(Text& rest, Text keyword)
{
    const std::size_t length = keyword.size();
    if (rest.size() <= length || !isSpace(rest[length]) || !equalsIgnoringCase(rest.substr(0, length), keyword))
        return false;
    rest = trimmed(rest.substr(length));
    return true;
}

std::string attribute(Text attributes, Text key)
{
    while (!attributes.empty()) {
        Text word = takeWord(attributes);
        if (equalsIgnoringCase(takeUntil(word, '='), key))
            return stringOf(word);
    }
    return {};
}

class TreeParser {
public:
    ObjectTree parse(Text text)
    {
        while (!text.empty() && !m_tree.fault) {
            ++m_line.number;
            readLine(trimmed(takeUntil(text, '\n')));
        }
        if (!m_open.empty() && !m_tree.fault) {
            const Phrase phrase =
                Phrase("export-unterminated", "The export ends inside '%1', which has no End line. The file "
                                              "was cut short; export the asset again.");
            m_tree.fault = Diagnostic(Severity::Warning, m_open.back()->line, Message(phrase, m_open.back()->name));
        }
        return std::move(m_tree);
    }

private:
    void readLine(Text line)
    {
        if (takeKeyword(line, "Begin"))
            begin(line);
        else if (m_open.empty())
            return;
        else if (takeKeyword(line, "End"))
            end();
        else
            m_open.back()->fields.push_back(readField(line));
    }

    void begin(Text attributes)
    {
        if (m_open.size() == kDeepestNesting) {
            const Phrase phrase =
                Phrase("export-too-deep", "Objects are nested more than %1 deep, so the rest was not read.");
            m_tree.fault = Diagnostic(Severity::Warning, m_line, Message(phrase, kDeepestNesting));
            return;
        }
        std::string name = attribute(attributes, "Name");
        Object* outermost = nullptr;
        Object*& object = m_open.empty() ? outermost : m_open.back()->children[name];
        if (!object)
            object = &m_tree.objects.emplace_back(Object{.name = std::move(name)});
        if (object->classPath.empty())
            object->classPath = attribute(attributes, "Class");
        if (m_open.empty())
            m_tree.roots.push_back(object);
        object->line = m_line;
        object->closed = false;
        m_open.push_back(object);
    }

    void end()
    {
        m_open.back()->closed = true;
        m_open.pop_back();
    }

    Field readField(Text line) const
    {
        if (takeKeyword(line, "CustomProperties")) {
            const Text kind = takeWord(line);
            return {kind, line, m_line};
        }
        Text key = takeUntil(line, '=');
        return {trimmed(takeUntil(key, '(')), trimmed(line), m_line};
    }

    ObjectTree m_tree;
    std::vector<Object*> m_open;
    Line m_line;
};

} // namespace

Text Object::className() const
{
    return Text(classPath).substr(classPath.rfind('.') + 1);
}

Text Object::value(Text key) const
{
    const auto found =
        std::ranges::find_if(fields, [key](const Field& field) { return equalsIgnoringCase(field.key, key); });
    return found == fields.end() ? Text() : found->value;
}

std::vector<Field> Object::all(Text key) const
{
    std::vector<Field> items;
    for (const Field& field : fields) {
        if (equalsIgnoringCase(field.key, key))
            items.push_back(field);
    }
    return items;
}

bool beginsBlock(Text line)
{
    if (!takeKeyword(line, "Begin"))
        return false;
    const Text kind = takeWord(line);
    return equalsIgnoringCase(kind, "Object") || equalsIgnoringCase(kind, "Map") || equalsIgnoringCase(kind, "Actor");
}

ObjectTree parseObjects(Text text)
{
    return TreeParser().parse(text);
}

} // namespace propscope::t3d
