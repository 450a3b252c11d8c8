#include "core/readers/ini/IniReader.h"

#include "core/model/IniValue.h"
#include "core/readers/savedreport/IniSections.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class IniReaderTest : public QObject {
    Q_OBJECT

    static QString outline(const QString& text)
    {
        const FileContents contents = readIni(text.toStdString());
        std::vector<std::string> parts;
        for (const IniSection& section : contents.sections) {
            parts.push_back(concat("[", section.name, "]"));
            for (const IniLine& line : section.lines)
                parts.push_back(concat(std::to_string(line.line.number), " ", saved::wordFor(line.action), " ",
                                       line.key, "<", line.value, ">"));
        }
        for (const Diagnostic& diagnostic : contents.diagnostics)
            parts.push_back(concat(diagnostic.id, ":", std::to_string(diagnostic.line.number)));
        return QString::fromStdString(joined(parts, " "));
    }

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* text, const char* expected) {
            QTest::newRow(name) << text << expected;
        };
        row("signs", "[S]\nA=1\n+A=2\n.A=3\n-A=2\n!A=\n^A=\n@A=Id",
            "[S] 2 set A<1> 3 addUnique A<2> 4 add A<3> 5 remove A<2> 6 forget A<> 7 empty A<> 8 identifyBy A<Id>");
        row("spaces and CRLF", "\r\n [ S ] \r\n\r\n\t+ A = 1 \r\n", "[S] 4 addUnique A<1>");
        row("comments", "[S]\n; A={\n// B=1\nC=2 // two\nD=a;b", "[S] 4 set C<2> 5 set D<a;b>");
        row("quotes", "[S]\nA=\"http://x {y} \\\"z\\\"\"\nB=(N=\"x\")",
            "[S] 2 set A<http://x {y} \"z\"> 3 set B<(N=\"x\")>");
        row("a path keeps its backslashes", "[S]\nA=C:\\new\nB=1", "[S] 2 set A<C:\\new> 3 set B<1>");
        row("braces join lines", "[S]\nA={(X=1,\n  Y=2)}\nB=1", "[S] 2 set A<(X=1, Y=2)> 4 set B<1>");
        row("a backslash joins lines", "[S]\nA=(X=1,\\\nY=2)\nB=1", "[S] 2 set A<(X=1, Y=2)> 4 set B<1>");
        row("unclosed brace", "[S]\nA={1\nB={2", "[S] 2 set A<1> 3 set B<2> ini-unclosed-brace:2");
        row("repeated heading", "[S]\nA=1\n[T]\n[S]\nA=2", "[S] 2 set A<1> [T] [S] 5 set A<2>");
        row("before any heading", "A=1\n[S]", "[S]");
        row("no equals sign", "[S]\nWords", "[S] 2 none Words<>");
        row("text after a heading", "[S]\n[T] ; mine\nA=1", "[S] 3 set A<1> ini-bad-heading:2");
    }

    void reads()
    {
        QFETCH(QString, text);
        QFETCH(QString, expected);
        QCOMPARE(outline(text), expected);
    }

    void splitsLists()
    {
        const auto items = iniListItems("( A = \"x,)\" , B=((1,2),(3)),)");
        QCOMPARE(joined(items.value(), "|"), "A = \"x,)\"|B=((1,2),(3))");
        QCOMPARE(iniField(items.value(), "b").value(), "((1,2),(3))");
        QVERIFY(!iniListItems("(A=\"x)"));
        QVERIFY(!iniListItems("(A=(1)"));
        QVERIFY(!iniListItems("A=1"));
    }
};

PROPSCOPE_SUITE(IniReaderTest)

} // namespace propscope::test

#include "IniReaderTest.moc"
