#include "core/base/Decode.h"
#include "core/base/QtText.h"
#include "tests/core/readers/header/HeaderOutline.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"

#include <QDir>
#include <QRandomGenerator>

namespace propscope::test {
namespace {

std::string oddHeaderText(const QString& name)
{
    const QByteArray bytes = readBytes(dataPath("odd-headers/" + name));
    std::string storage;
    return std::string(decodeText(viewOf(bytes), storage));
}

/// All that flags and verdicts depend on.
QString meaningOf(const QByteArray& header)
{
    const FileContents contents = readHeader(viewOf(header), {});
    QString result = typeOutline(contents);
    for (const TypeDecl& type : contents.types) {
        for (const PropertyDecl& property : type.properties) {
            result += QStringList{toQString(property.type), QString::number(static_cast<int>(property.access)),
                                  QString::number(property.traits.bits()), outline(property.markup.metadata)}
                          .join(' ');
        }
    }
    return result;
}

std::size_t propertyCount(const FileContents& contents)
{
    std::size_t count = 0;
    for (const TypeDecl& type : contents.types)
        count += type.properties.size();
    return count;
}

bool hasFlag(const Property& property, const QString& name)
{
    return property.flags.has(*flagNamed(name.toStdString()));
}

} // namespace

class OddHeadersTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase_data()
    {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(dataPath("odd-headers")).entryList({"*.h"}))
            QTest::newRow(qPrintable(name)) << name;
    }

    void givesTheExpectedFlags()
    {
        QFETCH_GLOBAL(QString, name);
        const ProjectPtr project = loadedProject(dataPath("odd-headers/" + name), EngineVersion{5, 6});
        std::size_t expectedCount = 0;
        for (const QString& row : QString::fromUtf8(readBytes(dataPath("odd-headers/expected.tsv"))).split('\n')) {
            const QStringList cells = row.split('\t');
            if (cells[0] != name)
                continue;
            ++expectedCount;
            const Type* owner = project->findType(cells[1].toStdString());
            const Property* property = owner ? owner->findProperty(cells[2].toStdString()) : nullptr;
            QVERIFY2(property && property->reflected, qPrintable(cells[2]));
            for (const QString& flag : cells[3].split('|', Qt::SkipEmptyParts))
                QVERIFY2(hasFlag(*property, flag), qPrintable(cells[2] + " lacks " + flag));
            for (const QString& flag : cells[4].split('|', Qt::SkipEmptyParts))
                QVERIFY2(!hasFlag(*property, flag), qPrintable(cells[2] + " has " + flag));
        }
        std::size_t count = 0;
        for (const Type& type : project->projectTypes())
            count += type.properties.size();
        QCOMPARE(count, expectedCount);
    }

    void warnsOnlyOfRealProblems()
    {
        QFETCH_GLOBAL(QString, name);
        const bool hasProblem = QStringList{"31", "32", "35", "54"}.contains(name.left(2));
        QCOMPARE(!readHeader(oddHeaderText(name), {}).diagnostics.empty(), hasProblem);
    }

    void keepsEveryWholePropertyOfAPrefix()
    {
        QFETCH_GLOBAL(QString, name);
        const std::string text = oddHeaderText(name);
        std::size_t most = 0;
        for (std::size_t size = 0; size <= text.size(); ++size) {
            // A copy of the exact size lets a sanitizer see any read past the end.
            const std::vector<char> prefix(text.data(), text.data() + size);
            const FileContents contents = readHeader({prefix.data(), size}, {});
            const std::size_t count = propertyCount(contents);
            QVERIFY2(count >= most, qPrintable(QString::number(size)));
            if (contents.diagnostics.empty())
                most = count;
            QVERIFY(std::ranges::count(contents.diagnostics, Severity::Error, &Diagnostic::severity) == 0);
        }
    }

    void ignoresLineEndsAndWhitespace()
    {
        QFETCH_GLOBAL(QString, name);
        const QByteArray text = QByteArray::fromStdString(oddHeaderText(name)).replace("\r\n", "\n");
        const QString expected = meaningOf(text);
        QCOMPARE(meaningOf(QByteArray(text).replace("\n", "\r\n")), expected);
        QCOMPARE(meaningOf(QByteArray(text).replace("\n", " \t\n  ")), expected);
        QCOMPARE(meaningOf(QByteArray(text).replace("\t", "")), expected);
        QCOMPARE(meaningOf(QByteArray(text).replace(";\n", "\n;\n\n").replace("Name\n;", "Name;")), expected);
    }

    void dropsNoPropertySilently()
    {
        QFETCH_GLOBAL(QString, name);
        const QByteArray text = QByteArray::fromStdString(oddHeaderText(name));
        const std::size_t whole = propertyCount(readHeader(viewOf(text), {}));
        const QByteArray marks = "(){}[]<>;:,=\"";
        QRandomGenerator random(1);
        for (int round = 0; round < 100; ++round) {
            // At the end of a line, so that no macro's name is broken. Not after a backslash, which would end a
            // #define.
            const qsizetype place = text.indexOf('\n', random.bounded(text.size()));
            if (place < 2 || text.mid(place - 2, 2).contains('\\'))
                continue;
            const QByteArray damaged = QByteArray(text).insert(place, marks[random.bounded(marks.size())]);
            const FileContents contents = readHeader(viewOf(damaged), {});
            QVERIFY2(propertyCount(contents) >= whole || !contents.diagnostics.empty(), damaged.constData());
        }
    }
};

PROPSCOPE_SUITE(OddHeadersTest)

} // namespace propscope::test

#include "OddHeadersTest.moc"
