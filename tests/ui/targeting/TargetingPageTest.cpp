#include "ui/targeting/TargetingPage.h"
#include "core/targeting/Presets.h"
#include "tests/core/targeting/GraphSamples.h"
#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "ui/targeting/Notice.h"
#include "ui/targeting/form/FieldSection.h"
#include "ui/targeting/view/SceneView.h"

#include <QAbstractButton>
#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QTabWidget>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace propscope::test {

class TargetingPageTest : public QObject {
    Q_OBJECT

    template <typename Widget>
    Widget& child(const QString& name = {}) const
    {
        auto* found = m_page->findChild<Widget*>(name);
        if (!found)
            qFatal("The page has no %s", qPrintable(name));
        return *found;
    }

    void type(const QString& field, const QString& text) const
    {
        child<QLineEdit>(field).selectAll();
        QTest::keyClicks(&child<QLineEdit>(field), text);
    }

    void click(const QString& text, const QString& within = {}) const
    {
        const QWidget& parent = within.isEmpty() ? *m_page : child<QWidget>(within);
        for (QAbstractButton* button : parent.findChildren<QAbstractButton*>()) {
            if (button->text() == text)
                return button->click();
        }
        qFatal("The page has no button %s", qPrintable(text));
    }

    QString location() const
    {
        return QStringList{child<QLabel>("Result.Location.X").text(), child<QLabel>("Result.Location.Y").text(),
                           child<QLabel>("Result.Location.Z").text()}
            .join(' ');
    }

    QString notice() const { return child<ui::Notice>("PageNotice").text(); }

    std::unique_ptr<ui::TargetingPage> m_page;

private slots:
    void init()
    {
        m_page = std::make_unique<ui::TargetingPage>();
        m_page->resize(1340, 640);
        m_page->replaceScene({});
        m_page->show();
    }

    void cleanup() { m_page.reset(); }

    void everyKeystrokeUpdatesTheResult()
    {
        type("LiteralTransform.Location.Z", "-1");
        QCOMPARE(location(), "0 0 -1");
        QCOMPARE(notice(), "");
        QTest::keyClicks(&child<QLineEdit>("LiteralTransform.Location.Z"), "2");
        QCOMPARE(location(), "0 0 -12");
        QTest::keyClick(&child<QLineEdit>("LiteralTransform.Location.Z"), Qt::Key_Up, Qt::ShiftModifier);
        QCOMPARE(location(), "0 0 -2");
        type("LiteralTransform.Rotation.Yaw", "450");
        QCOMPARE(child<QLabel>("Result.Rotation.Yaw").text(), "90");
    }

    void anIgnoredLiteralIsDimmedExplainedAndFixed()
    {
        type("LiteralTransform.Location.Z", "500");
        child<QComboBox>("LocationType").setCurrentText("ActorTransform");
        QCOMPARE(location(), "0 0 0");
        click("SourceActor");
        type("SourceActor.Location.X", "1000");
        QCOMPARE(location(), "1000 0 0");
        const auto& literal = child<ui::FieldSection>("LiteralTransformSection");
        QVERIFY(literal.isDimmed() && !child<ui::FieldSection>("SourceActorSection").isDimmed());
        QVERIFY(literal.findChild<ui::Notice*>()->text().contains("unused"));
        QVERIFY(child<QTextBrowser>("Steps").toPlainText().contains("Sent: LocationType, SourceActor."));

        child<QAbstractButton>("Fix2").click();
        QCOMPARE(location(), "1000 0 500");
        click("Undo");
        QCOMPARE(location(), "1000 0 0");
    }

    void buildsASocketFromNothing()
    {
        child<QComboBox>("LocationType").setCurrentText("SocketTransform");
        click("SourceComponent");
        type("SourceComponent.Owner.Rotation.Yaw", "90");
        click("Add", "Sockets");
        type("Socket.Location.X", "25");
        QTest::keyClicks(&child<QComboBox>("SourceSocketName"), "Socket<b>");
        QVERIFY(child<QTextBrowser>("Steps").toPlainText().contains("is called Socket<b>, so"));
        child<QAbstractButton>("Fix1").click();
        QCOMPARE(location(), "0 25 0");
        click("Remove", "Sockets");
        QCOMPARE(location(), "0 0 0");
    }

    void takesDecimalCommasInGerman()
    {
        m_page->setLocale(QLocale::German);
        type("LiteralTransform.Location.X", "1,250");
        QTest::keyClick(&child<QLineEdit>("LiteralTransform.Location.X"), Qt::Key_Return);
        QCOMPARE(location(), "1.25 0 0");
        QCOMPARE(child<QLineEdit>("LiteralTransform.Location.X").text(), "1,25");
    }

    void badInputNamesTheFieldAndKeepsTheValues()
    {
        QVERIFY(m_page->paste("(X=1,Y=2,Z=3)"));
        const targeting::Scene before = m_page->scene();
        type("LiteralTransform.Location.Y", "1e99");
        QVERIFY(notice().startsWith("LiteralTransform.Location.Y: "));
        QVERIFY(!m_page->paste("(Rotation=(W=0))"));
        QVERIFY(notice().startsWith("LiteralTransform.Rotation: "));
        QVERIFY(!m_page->paste("{\"version\": 2, \"locationType\": 1}"));
        QVERIFY(!m_page->openScene(dataPath("targeting/absent.json")));
        QVERIFY(notice().contains("absent.json"));
        QVERIFY(m_page->scene() == before);
    }

    void pastesARowIntoANumber()
    {
        QApplication::clipboard()->setText("(X=2,Y=3,Z=4)");
        QTest::keySequence(&child<QLineEdit>("LiteralTransform.Scale.Y"), QKeySequence::Paste);
        QVERIFY(m_page->scene().literalTransform == targeting::Placement{.scale = targeting::Vector(2, 3, 4)});
    }

    void savesWhatItOpened()
    {
        const QTemporaryDir folder;
        QVERIFY(m_page->openScene(dataPath("targeting/version-1.json")));
        QCOMPARE(location(), "1025 2010 140");
        const targeting::Scene opened = m_page->scene();
        QVERIFY(!m_page->saveScene(folder.filePath("absent/scene.json")));
        QVERIFY(m_page->saveScene(folder.filePath("scene.json")));
        m_page->replaceScene({});
        QVERIFY(m_page->openScene(folder.filePath("scene.json")) && m_page->scene() == opened);
    }

    void targetDataFollowsItsActors()
    {
        child<QTabWidget>().setCurrentIndex(1);
        m_page->replaceScene({.targets = {{targeting::Vector(100, 0, 0)}}});
        type("Target.Y", "100");
        QVERIFY(child<QTextBrowser>("Handles").toPlainText().contains("Yaw 45"));
    }

    void listsUsesAndKeepsTheFormOnReload()
    {
        type("LiteralTransform.Location.X", "7");
        const ProjectPtr project =
            projectOf("UCLASS()\nclass UAim : public UObject "
                      "{\nGENERATED_BODY()\nUPROPERTY()\nFGameplayAbilityTargetingLocationInfo Start;\n};\n");
        m_page->setProject(project);
        QCOMPARE(location(), "7 0 0");
        child<QTabWidget>().setCurrentIndex(2);
        auto& uses = child<QTextBrowser>("Uses");
        QCOMPARE(uses.toPlainText().count("Test.h:5"), 1);

        std::string requested;
        connect(m_page.get(), &ui::TargetingPage::locationRequested, this,
                [&requested](const Location& where) { requested = where.toString(); });
        QTest::keyClick(&uses, Qt::Key_Tab);
        QTest::keyClick(&uses, Qt::Key_Return);
        QCOMPARE(requested, "Test.h:5");
    }

    void loadsAStructFromAGraph()
    {
        const UseIndexPtr index = indexOfGraph(rebuiltWithOffset());
        m_page->setProject(ProjectPtr(index, &index->project()));
        m_page->setUses(index);
        child<QTabWidget>().setCurrentIndex(2);
        auto& uses = child<QTextBrowser>("Uses");
        QVERIFY(uses.toPlainText().contains("1. Break any wire"));
        QVERIFY(!uses.document()->resource(QTextDocument::ImageResource, QUrl("sketch:0")).value<QPixmap>().isNull());
        emit uses.anchorClicked(QUrl("load:0"));
        QCOMPARE(m_page->scene().locationType, targeting::LocationType::Actor);
        QVERIFY(child<QLabel>("Samples").text().contains("LiteralTransform, SourceActor"));
        type("SourceActor.Location.X", "7");
        QVERIFY(!child<QLabel>("Samples").text().contains("SourceActor"));
    }

    void aPresetKeepsTheChosenMesh()
    {
        m_page->setProject(projectOf({{"Content/SK_Test.uasset", packageOf(sampleSkeleton()).toStdString()}}));
        emit child<QComboBox>("RigChooser").activated(0);
        const QList<QAction*> actions = m_page->findChildren<QAction*>();
        for (const auto preset : {targeting::Preset::FromOwnerActor, targeting::Preset::FromOwnerMesh})
            (*std::ranges::find(actions, presetTitle(preset).translated(), &QAction::text))->trigger();
        QCOMPARE(m_page->scene().sourceComponent.value_or(targeting::Component()).mesh.asset, "Content/SK_Test.uasset");
    }

    void theTabKeyLeadsThroughTheFormToTheView()
    {
        m_page->replaceScene(presetScene(targeting::Preset::ClassicMistake));
        const QStringList landmarks{"LocationType", "SourceActor.Scale.Z", "SourceSocketName", "SourceAbility", "Fix1"};
        QStringList passed;
        for (int i = 0; i < 100 && m_page->focusWidget() != &child<ui::SceneView>(); ++i) {
            QTest::keyClick(m_page.get(), Qt::Key_Tab);
            if (landmarks.contains(m_page->focusWidget()->objectName()))
                passed.append(m_page->focusWidget()->objectName());
        }
        QCOMPARE(passed, landmarks);
        QCOMPARE(m_page->focusWidget(), &child<ui::SceneView>());
    }

    void showsTheLargestSceneInASmallWindow()
    {
        m_page->resize(800, 400);
        targeting::Scene scene = presetScene(targeting::Preset::FromOwnerMesh);
        scene.sourceComponent->owner = {.scale = targeting::Vector(1e15)};
        scene.sourceComponent->relative = {.scale = targeting::Vector(1e15)};
        m_page->replaceScene(scene);
        QCoreApplication::processEvents();
        QCOMPARE(m_page->grab().size(), QSize(800, 400));
        const auto& height = child<QLabel>("Result.Location.Z");
        QCOMPARE(height.text(), "1.420000e+32");
        QTRY_VERIFY(height.width() >= height.fontMetrics().horizontalAdvance(height.text()));
    }

    void theViewIsLeftHandedAndTurnsFromTheKeyboard()
    {
        m_page->replaceScene(presetScene(targeting::Preset::FromOwnerMesh));
        auto& view = child<ui::SceneView>();
        const auto screenOf = [&view](double x, double y, double z) { return view.camera().onScreen({x, y, z}); };
        // Seen from above, Y is a quarter turn clockwise from X.
        QVERIFY(screenOf(1, 0, 0).x() * screenOf(0, 1, 0).y() > screenOf(1, 0, 0).y() * screenOf(0, 1, 0).x());
        QVERIFY(screenOf(0, 0, 1).y() < 0);

        const QImage before = view.grab().toImage();
        for (const Qt::Key key : {Qt::Key_Left, Qt::Key_Plus}) {
            QTest::keyClick(&view, key);
            QVERIFY(view.grab().toImage() != before);
            QTest::keyClick(&view, Qt::Key_Home);
            QVERIFY(view.grab().toImage() == before);
        }
    }
};

PROPSCOPE_SUITE(TargetingPageTest)

} // namespace propscope::test

#include "TargetingPageTest.moc"
