#include "tests/support/Suite.h"
#include "tests/support/TestData.h"
#include "tests/support/TestProject.h"
#include "tests/support/packages/Packages.h"

#include <QDir>
#include <QTemporaryDir>

namespace propscope::test {

class BlueprintProjectTest : public QObject {
    Q_OBJECT

private slots:
    void linksPackagesToEachOtherAndToHeaders()
    {
        const QTemporaryDir folder;
        QVERIFY(QDir(folder.path()).mkpath("Content/Sea") && QDir(folder.path()).mkpath("Source/Harbour"));
        writeBytes(folder.filePath("Harbour.uproject"), R"({"EngineAssociation": "5.6"})");
        writeBytes(folder.filePath("Source/Harbour/Hull.h"),
                   "UCLASS() class AHull : public AActor { GENERATED_BODY() };");
        const VariableSpec haul{.name = "Haul", .type = {"struct", "/Game/Sea/S_Catch.S_Catch"}};
        const BlueprintSpec base{.name = "BP_Float", .parent = "/Script/Harbour.Hull", .variables = {haul}};
        writeBytes(folder.filePath("Content/Sea/BP_Float.uasset"), packageOf(base, formatOf({4, 11})));
        writeBytes(folder.filePath("Content/Sea/BP_Buoy.uasset"), packageOf(sampleBlueprint()));
        writeBytes(folder.filePath("Content/Sea/S_Catch.uasset"), packageOf(sampleStruct()));
        writeBytes(folder.filePath("Content/Sea/E_Fish.uasset"), packageOf(sampleEnum()));
        writeBytes(folder.filePath("Content/Sea/BP_Cut.uasset"), packageOf(sampleBlueprint()).first(500));

        const ProjectPtr project = loadedProject(folder.path());
        const Type* buoy = project->findType("BP_Buoy");
        QVERIFY(buoy && buoy->ancestorNamed("BP_Float") && buoy->ancestorNamed("AHull") && !buoy->brokenAncestor());
        const Type* caught = buoy->findProperty("Haul")->type.value.target;
        QCOMPARE(caught, project->findType("S_Catch"));
        QCOMPARE(caught->findProperty("Kind")->type.value.target, project->findType("E_Fish"));
        QCOMPARE(project->problems().size(), 1U);
        QCOMPARE(project->problems()[0].location.toString(), "Content/Sea/BP_Cut.uasset");
    }
};

PROPSCOPE_SUITE(BlueprintProjectTest)

} // namespace propscope::test

#include "BlueprintProjectTest.moc"
