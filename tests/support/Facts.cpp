#include "tests/support/Facts.h"

#include "core/base/QtText.h"
#include "core/readers/code/CodeReader.h"
#include "core/readers/header/HeaderReader.h"

#include <QStringList>

namespace propscope::test {
namespace {

class FactPrinter final : public FactFields {
public:
    void text(Text name, Text& value) override { add(name, value); }
    void truth(Text name, bool& value) override { add(name, value ? name : Text()); }
    void number(Text name, std::uint32_t& value) override { add(name, std::to_string(value)); }

    std::string printed;

private:
    std::size_t wordIndex(Text name, std::size_t index, std::span<const Text> words) override
    {
        add(name, index == 0 ? Text() : words[index]);
        return index;
    }

    void add(Text name, Text value)
    {
        if (!value.empty())
            printed += concat(printed.empty() && name != "detail" ? "" : "=", value);
    }
};

} // namespace

QString factsOf(const FileContents& contents, Text kind)
{
    QStringList parts;
    for (const CodeFact* fact : contents.facts) {
        if (fact->kind->id != kind)
            continue;
        FactPrinter printer;
        fact->kind->write(*fact, printer);
        parts << toQString(
            trimmed(concat(fact->scope, fact->function.empty() ? "" : "::", fact->function, " ", printer.printed)));
    }
    return parts.join("; ");
}

QString codeFacts(const QString& source, Text kind)
{
    return factsOf(readCode(source.toStdString(), {}), kind);
}

QString headerFacts(const QString& source, Text kind)
{
    return factsOf(readHeader(source.toStdString(), {}), kind);
}

} // namespace propscope::test
