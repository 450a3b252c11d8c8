#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/ui/why/Reading.h"
#include "tests/ui/window/WindowDriver.h"
#include "ui/problems/ProblemsPanel.h"
#include "ui/why/WhyPanel.h"
#include "ui/widgets/fixes/FixApplier.h"
#include "ui/widgets/fixes/PreviewDialog.h"

#include <QApplication>
#include <QClipboard>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTreeView>

namespace propscope::test {

/// Applies fixes and puts findings aside in the real window.
class TriageTest : public QObject {
    Q_OBJECT

    static constexpr const char* kHeader =
        "UCLASS()\r\nclass ALamp : public AActor\r\n{\r\n\tGENERATED_BODY()\r\npublic:\r\n\tUPROPERTY(EditAnywhere)\r\n"
        "\tfloat Glow;\r\n\tAActor* First;\r\n\tAActor* Second;\r\n\tAActor* Third;\r\n};\r\n";

    QString path(const char* name = "Lamp.h") const { return m_folder->filePath(name); }
    QWidget& why() const { return *m_driver->window.findChild<ui::WhyPanel*>(); }
    QWidget& detail() const { return m_driver->child<QWidget>("problemDetail"); }
    ui::FixApplier& banner() const { return m_driver->child<ui::FixApplier>("fixApplier"); }
    QTreeView& list() const { return *m_driver->window.findChild<ui::ProblemsPanel*>()->findChild<QTreeView*>(); }
    QModelIndex finding(int row) const { return list().model()->index(row, 0, list().model()->index(0, 0)); }
    int findingCount() const
    {
        return list().model()->rowCount() == 0 ? 0 : list().model()->rowCount(finding(0).parent());
    }

    void choose(const QModelIndex& index) const
    {
        m_driver->window.projectView().focusPane(ui::Pane::Problems);
        list().scrollTo(index);
        QTest::mouseClick(list().viewport(), Qt::LeftButton, {}, list().visualRect(index).center());
    }

    /// Clicks the visible button of that name, and waits for the edit and the reload that follow.
    [[nodiscard]] bool press(const QWidget& panel, const QString& name) const
    {
        QAbstractButton* button = nullptr;
        const auto isShown = [&] {
            const auto buttons = panel.findChildren<QAbstractButton*>(name);
            const auto shown = std::ranges::find_if(buttons, &QWidget::isVisible);
            button = shown == buttons.end() ? nullptr : *shown;
            return button != nullptr;
        };
        if (!QTest::qWaitFor(isShown))
            return false;
        QTest::mouseClick(button, Qt::LeftButton);
        return settle();
    }

    [[nodiscard]] bool settle() const
    {
        return QTest::qWaitFor([this] { return !banner().isBusy(); }, 60'000) && m_driver->settle();
    }

    [[nodiscard]] bool undo() const
    {
        m_driver->trigger("undoEdit");
        return settle();
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    std::unique_ptr<WindowDriver> m_driver;

private slots:
    void init()
    {
        m_folder = std::make_unique<QTemporaryDir>();
        writeBytes(path(), kHeader);
        writeBytes(path("Lamp.uproject"), R"({"EngineAssociation": "5.6"})");
        m_driver = std::make_unique<WindowDriver>();
        QVERIFY(m_driver->open(m_folder->path(), "ALamp::Glow"));
    }

    void cleanup() { m_driver.reset(); }

    void applyChangesTheAnswerAndUndoTakesItBack()
    {
        QVERIFY(press(why(), "applyFix"));
        QCOMPARE(readBytes(path()), QByteArray(kHeader).replace("EditAnywhere", "EditAnywhere, Interp"));
        QTRY_VERIFY(!m_driver->reason().contains("not animatable", Qt::CaseInsensitive));
        QVERIFY(banner().text().contains("Lamp.h"));

        QTest::mouseClick(banner().findChild<QPushButton*>(), Qt::LeftButton);
        QVERIFY(settle());
        QCOMPARE(readBytes(path()), kHeader);
        QTRY_VERIFY(m_driver->reason().contains("not animatable", Qt::CaseInsensitive));
        QVERIFY(!m_driver->child<QAction>("undoEdit").isEnabled());
    }

    void aReadOnlyFileIsRefusedButGivesAPatch()
    {
        QFile::setPermissions(path(), QFile::ReadOwner);
        QVERIFY(press(why(), "applyFix"));
        QVERIFY(banner().text().contains("Lamp.h is read-only"));
        QVERIFY(press(why(), "copyPatch"));
        QVERIFY(QApplication::clipboard()->text().startsWith("--- a/Lamp.h\n+++ b/Lamp.h\n@@ -3,7 +3,7 @@\n"));
        QCOMPARE(readBytes(path()), kHeader);
    }

    void aFindingShowsItsOwnFixAndPassesOnToTheNext()
    {
        choose(finding(0).parent());
        const int height = list().height();
        choose(finding(1));
        QCOMPARE(list().height(), height);
        QVERIFY(wordsIn(detail()).contains("Make Second a UPROPERTY."));
        QVERIFY(detail().isVisible() && !why().isVisible());
        QVERIFY(press(detail(), "applyFix"));
        QCOMPARE(readBytes(path()),
                 QByteArray(kHeader).replace("\tAActor* Second", "\tUPROPERTY()\r\n\tAActor* Second"));
        QTRY_VERIFY(wordsIn(detail()).contains("Make Third a UPROPERTY."));
        QVERIFY(detail().isVisible());
        m_driver->click(m_driver->cell("Glow"));
        QVERIFY(why().isVisible());
    }

    void applyAllPreviewsAndIsOneUndo()
    {
        choose(finding(0));
        QVERIFY(press(detail(), "applyAll"));
        const auto* preview = m_driver->window.findChild<ui::PreviewDialog*>();
        QVERIFY(preview);
        QCOMPARE(preview->findChild<QPlainTextEdit*>()->toPlainText().count("+\tUPROPERTY()"), 3);
        QCOMPARE(readBytes(path()), kHeader);
        QVERIFY(press(*preview, "apply"));
        QTRY_COMPARE(findingCount(), 0);
        QVERIFY(undo());
        QCOMPARE(readBytes(path()), kHeader);
    }

    void suppressHereWritesAComment()
    {
        choose(finding(0));
        QVERIFY(press(detail(), "suppress"));
        QVERIFY(readBytes(path()).contains("First; // propscope: ignore(object-without-uproperty)\r\n"));
        QTRY_COMPARE(findingCount(), 2);
    }

    void turnOffKeepsTheRestOfTheSettings()
    {
        const QByteArray settings = "{\r\n\t// Ours.\r\n\t\"exclude\": [\"Vendor\"]\r\n}\r\n";
        writeBytes(path(".propscope.json"), settings);
        choose(finding(0));
        QVERIFY(press(detail(), "turnOff"));
        QCOMPARE(
            readBytes(path(".propscope.json")),
            QByteArray(settings).replace("]", "],\r\n\t\"severities\": { \"object-without-uproperty\": \"off\" }"));
        QTRY_COMPARE(findingCount(), 0);
        QVERIFY(undo());
        QTRY_COMPARE(findingCount(), 3);
    }

    void theBaselineHidesOnlyWhatItAccepts()
    {
        for (const int left : {2, 1}) {
            choose(finding(0));
            QVERIFY(press(detail(), "addToBaseline"));
            QTRY_COMPARE(findingCount(), left);
        }
        QVERIFY(finding(0).data().toString().startsWith("Third"));
        QCOMPARE(m_driver->child<QLabel>("accepted").text(), "2 accepted");
        QVERIFY(undo() && undo());
        QVERIFY(!QFile::exists(path("propscope-baseline.json")));
        QTRY_COMPARE(findingCount(), 3);
    }
};

PROPSCOPE_SUITE(TriageTest)

} // namespace propscope::test

#include "TriageTest.moc"
