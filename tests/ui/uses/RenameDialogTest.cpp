#include "ui/uses/rename/RenameDialog.h"

#include "tests/core/uses/LampProject.h"
#include "tests/support/Suite.h"
#include "ui/uses/values/ValueChainView.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeView>

namespace propscope::test {

class RenameDialogTest : public QObject {
    Q_OBJECT

    static QString wordsOf(const QWidget& widget, const char* name)
    {
        return widget.findChild<QLabel*>(name)->text().simplified();
    }

private slots:
    void previewsWhatIsTyped()
    {
        const UseIndexPtr index = indexOf(lampProject());
        const ui::RenameDialog dialog(index, findSubject(index->project(), "BP_Lamp::Glow").value());
        const QAbstractItemModel& model = *dialog.findChild<QTreeView*>()->model();
        const QAbstractItemModelTester tester(dialog.findChild<QTreeView*>()->model());
        auto* name = dialog.findChild<QLineEdit*>("newName");
        auto* copy = dialog.findChild<QPushButton*>("copyRedirect");

        QTest::keyClicks(name, "Shine");
        QTRY_VERIFY(wordsOf(dialog, "redirectLines").contains("Lamp.Shine\""));
        QCOMPARE(model.index(0, 0).data().toString(), "Lost");
        copy->click();
        QVERIFY(QApplication::clipboard()->text().startsWith("+PropertyRedirects="));

        name->setText("Count");
        QTRY_COMPARE(wordsOf(dialog, "renameSummary"), "ALamp already has a member called Count.");
        QVERIFY(!copy->isEnabled());
    }

    void theChainGainsItsOverridesWithTheIndex()
    {
        const UseIndexPtr index = indexOf(lampProject());
        const ProjectPtr project(index, &index->project());
        ui::ValueChainView view;
        view.showChain(project, nullptr, subjectOf(*project, "ALamp::Glow"));
        QCOMPARE(wordsOf(view, "valueChain"), "Default Lamp.h 0.8 › ALamp() 1 › DefaultGame.ini 2");
        view.showChain(project, index, subjectOf(*project, "ALamp::Glow"));
        QCOMPARE(wordsOf(view, "valueOverrides"), "Overridden in BP_Lamp 3.5 › [BP_Street 9]");
    }
};

PROPSCOPE_SUITE(RenameDialogTest)

} // namespace propscope::test

#include "RenameDialogTest.moc"
