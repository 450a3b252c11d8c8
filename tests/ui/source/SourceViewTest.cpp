#include "ui/source/SourceView.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "ui/source/CodeView.h"
#include "ui/widgets/theme/Theme.h"

#include <QFileInfo>
#include <QScopeGuard>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTextBlock>

namespace propscope::test {

class SourceViewTest : public QObject {
    Q_OBJECT

    static QString header()
    {
        return "UCLASS() class ALamp : public AActor {\nGENERATED_BODY()\nUPROPERTY()\nfloat Glow; // 灯り\n};\n";
    }

    QString path() const { return m_folder.filePath("Lamp.h"); }
    ui::CodeView& code() const { return *m_view->findChild<ui::CodeView*>(); }

    QString markedText() const
    {
        const auto index = static_cast<int>(code().markedLine().number - code().excerpt().first.number);
        return code().document()->findBlockByNumber(index).text();
    }

    void show(const ProjectPtr& project, Location location, const QString& member = {})
    {
        m_view->showLocation(project, location, member);
        QTRY_VERIFY(!m_view->isLoading());
    }

    void showGlow(const QByteArray& bytes)
    {
        writeBytes(path(), bytes);
        const ProjectPtr project = loadedProject(path());
        show(project, subjectOf(*project, "ALamp::Glow").leaf().location());
    }

    QTemporaryDir m_folder;
    std::unique_ptr<ui::SourceView> m_view;

private slots:
    void init()
    {
        m_view = std::make_unique<ui::SourceView>();
        m_view->show();
    }

    void cleanup() { m_view.reset(); }

    void marksTheLine_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("UTF-8") << header().toUtf8();
        QTest::newRow("CRLF") << header().replace("\n", "\r\n").toUtf8();
        QTest::newRow("CR") << header().replace("\n", "\r").toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(header()));
        QTest::newRow("paragraph separator") << ("/* \u2029 */" + header()).toUtf8();
    }

    void marksTheLine()
    {
        QFETCH(QByteArray, bytes);
        showGlow(bytes);
        QCOMPARE(code().markedLine().number, 4U);
        QCOMPARE(markedText(), "float Glow; // 灯り");
    }

    void followsAChangedFile()
    {
        showGlow(header().toUtf8());
        showGlow("// New\n" + header().toUtf8());
        QCOMPARE(code().markedLine().number, 5U);
        QVERIFY(markedText().startsWith("float Glow"));
    }

    void followsAChangeThatKeepsSizeAndTime()
    {
        showGlow(header().toUtf8());
        const QDateTime time = QFileInfo(path()).lastModified();
        writeBytes(path(), header().replace("float", "int32").toUtf8());
        QFile file(path());
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
        file.close();
        const ProjectPtr project = loadedProject(path());
        show(project, subjectOf(*project, "ALamp::Glow").leaf().location());
        QVERIFY(markedText().startsWith("int32 Glow"));
    }

    void showsPartOfAHugeFile()
    {
        showGlow(QByteArray("// Filler\n").repeated(50'000) + header().toUtf8() + "//" + QByteArray(100'000, 'x'));
        QCOMPARE(code().markedLine().number, 50'004U);
        QVERIFY(markedText().startsWith("float Glow"));
        QCOMPARE(code().excerpt().lastOfFile.number, 50'006U);
        QVERIFY(code().blockCount() <= 4000);
        QVERIFY(code().document()->lastBlock().length() < 3000);
    }

    void excerptsHoldTheirCentre()
    {
        std::string text;
        for (int line = 1; line <= 10'000; ++line)
            text += concat(std::to_string(line), "\n");
        for (const std::uint32_t centre : {0U, 1U, 2000U, 5000U, 9999U, 10'000U, 20'000U}) {
            const ui::Excerpt excerpt = ui::excerptAround(text, {centre});
            QVERIFY(excerpt.holds({std::clamp(centre, 1U, 10'000U)}));
            QCOMPARE(excerpt.text.section(u'\n', 0, 0).toUInt(), excerpt.first.number);
            QCOMPARE(excerpt.text.section(u'\n', -1).toUInt(), excerpt.last.number);
        }
        QVERIFY(ui::excerptAround({}, {7}).isWhole());
    }

    void saysWhyAFileIsNotShown()
    {
        writeBytes(path(), header().toUtf8());
        const ProjectPtr project = loadedProject(path());
        QVERIFY(QFile::remove(path()));
        show(project, project->findType("ALamp")->location());
        QVERIFY(code().toPlainText().isEmpty());
        QVERIFY(code().placeholderText().contains("cannot be read"));
    }

    void outlinesAnEngineType()
    {
        const ProjectPtr project = projectOf("");
        const Type* light = project->findType("ULightComponentBase");
        show(project, light->location(), "ULightComponentBase::Intensity");
        QVERIFY(code().toPlainText().startsWith("class ULightComponentBase : USceneComponent"));
        QVERIFY(markedText().contains("float Intensity;"));
        QVERIFY(markedText().contains("Interp"));
        show(project, light->location(), "AActor");
        QCOMPARE(markedText(), "class AActor : UObject");
    }

    void coloursTheTextForTheTheme()
    {
        const auto firstColour = [this] {
            return code().document()->findBlockByNumber(3).layout()->formats().value(0).format.foreground();
        };
        showGlow(header().toUtf8());
        if (!ui::canHighlight()) {
            // As in the MinGW build: the source is all there, in the palette's own colour.
            QCOMPARE(markedText(), "float Glow; // 灯り");
            QCOMPARE(code().toPlainText().trimmed(), header().trimmed());
            QCOMPARE(firstColour(), QBrush());
            return;
        }
        QTRY_VERIFY_WITH_TIMEOUT(firstColour() != QBrush(), 30'000);
        const QBrush light = firstColour();
        const auto restore = qScopeGuard([] { ui::applyTheme(ui::Theme::Light); });
        ui::applyTheme(ui::Theme::Dark);
        QTRY_VERIFY_WITH_TIMEOUT(firstColour().color().lightness() > light.color().lightness(), 30'000);
    }

    void countsColumnsInUtf16()
    {
        const QString second = "灯😀 <&> \x1b */\treturn";
        const auto lines = ui::highlightCpp("/* a\n" + second + "\n", "GitHub Light", [] { return false; });
        if (!ui::canHighlight()) {
            QVERIFY(lines.isEmpty());
            return;
        }
        QCOMPARE(lines.size(), 3);
        QCOMPARE(lines[1].first().format, lines[0].first().format);
        for (const QTextLayout::FormatRange& range : lines[1])
            QVERIFY(range.format.foreground().color().lightness() < 200);
        QCOMPARE(second.mid(lines[1].last().start, lines[1].last().length), "return");
    }
};

PROPSCOPE_SUITE(SourceViewTest)

} // namespace propscope::test

#include "SourceViewTest.moc"
