#include "ui/compare/CompareDialog.h"
#include "core/output/Report.h"
#include "tests/support/Suite.h"
#include "tests/support/TestProject.h"
#include "tests/ui/why/Reading.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QPushButton>
#include <QSignalSpy>
#include <QTemporaryDir>
#include <QTreeView>

namespace propscope::test {

class CompareDialogTest : public QObject {
    Q_OBJECT

    static ProjectPtr lampWith(Text members)
    {
        return projectOf(concat("UCLASS() class ALamp : public AActor { GENERATED_BODY()\n"
                                "UPROPERTY(EditAnywhere) float Glow;\n",
                                members, "\n};"));
    }

    static constexpr Text kSetter = "UFUNCTION() void SetGlow(float Value);";
    QString report() const { return m_folder.filePath("before.json"); }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { QVERIFY(saveReport(*lampWith(kSetter), {.format = ReportFormat::Json}, report())); }

    void listsTheChanges()
    {
        ui::CompareDialog dialog(lampWith({}), report());
        auto* list = dialog.findChild<QTreeView*>();
        const QAbstractItemModelTester tester(list->model());
        QTRY_COMPARE_WITH_TIMEOUT(list->model()->rowCount(), 1, 30'000);
        QVERIFY(wordsIn(dialog).contains("no longer animatable"));

        const QSignalSpy subjects(&dialog, &ui::CompareDialog::subjectRequested);
        list->setCurrentIndex(list->model()->index(0, 0));
        QCOMPARE(subjects.value(0), QVariantList{"ALamp::Glow"});
        QVERIFY(wordsIn(dialog).contains("SetGlow"));

        dialog.findChild<QPushButton*>("copyMarkdown")->click();
        QVERIFY(QApplication::clipboard()->text().contains("no longer animatable"));
    }

    void saysWhenNothingChanged()
    {
        const ui::CompareDialog dialog(lampWith(kSetter), report());
        QTRY_VERIFY_WITH_TIMEOUT(rowWith(dialog, "Nothing behaves differently"), 30'000);
    }

    void saysWhyTheReportWasNotRead()
    {
        const ui::CompareDialog dialog(lampWith({}), m_folder.filePath("missing.json"));
        QTRY_VERIFY_WITH_TIMEOUT(rowWith(dialog, "missing.json could not be read"), 30'000);
        QVERIFY(!dialog.findChild<QPushButton*>("copyMarkdown")->isEnabled());
    }
};

PROPSCOPE_SUITE(CompareDialogTest)

} // namespace propscope::test

#include "CompareDialogTest.moc"
