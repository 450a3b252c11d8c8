#include "tests/support/Facts.h"
#include "tests/support/Suite.h"

namespace propscope::test {

class BodyScanTest : public QObject {
    Q_OBJECT

    static void addColumns()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("expected");
    }

    static QString listWith(const QString& body)
    {
        return "void AA::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& Out) const {" + body + "}\n";
    }

private slots:
    void findsRegistrations_data()
    {
        addColumns();
        QTest::newRow("plain") << "DOREPLIFETIME(AA, X); DOREPLIFETIME_CONDITION(ThisClass, Y, COND_None);"
                               << "X=AA; Y=AA";
        QTest::newRow("notify") << "DOREPLIFETIME_CONDITION_NOTIFY(AA, X, COND_OwnerOnly, REPNOTIFY_Always);"
                                << "X=AA=COND_OwnerOnly=notifiesAlways";
        QTest::newRow("parameters that change")
            << "FDoRepLifetimeParams P; P.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS_FAST(AA, X, P);"
               "P.Condition = ELifetimeCondition::COND_SkipOwner; DOREPLIFETIME_WITH_PARAMS(AA, Y, P);"
            << "X=AA=pushBased; Y=AA=COND_SkipOwner=pushBased";
        QTest::newRow("in braces") << "const FDoRepLifetimeParams P{COND_Custom, REPNOTIFY_OnChanged, true}; "
                                      "DOREPLIFETIME_WITH_PARAMS(AA, X, P);"
                                   << "X=AA=COND_Custom=pushBased";
        QTest::newRow("designated") << "DOREPLIFETIME_WITH_PARAMS(AA, X, FDoRepLifetimeParams{.bIsPushBased = true});"
                                    << "X=AA=pushBased";
        QTest::newRow("from elsewhere") << "DOREPLIFETIME_WITH_PARAMS(AA, X, MakeParams());" << "X=AA=unread";
        QTest::newRow("inherited") << "DISABLE_REPLICATED_PRIVATE_PROPERTY(AB, X); RESET_REPLIFETIME(AB, Y);"
                                   << "X=AB=disables; Y=AB=changes";
        QTest::newRow("all") << "DISABLE_ALL_CLASS_REPLICATED_PROPERTIES(AB, EFlags::IncludeSuper);"
                             << "*=AB=disablesInherited";
        QTest::newRow("after a branch") << "if (B) { DOREPLIFETIME(AA, X); } DOREPLIFETIME(AA, Y);"
                                        << "X=AA=unread; Y=AA";
    }

    void findsRegistrations()
    {
        QFETCH(const QString, body);
        QFETCH(const QString, expected);
        QCOMPARE(codeFacts(listWith(body), "replication").remove("AA::GetLifetimeReplicatedProps "), expected);
    }

    void findsWhereAListCannotBeFollowed()
    {
        const auto listOf = [](const QString& body) {
            return codeFacts(listWith(body), "replicationList").section(' ', 1);
        };
        QCOMPARE(listOf("Super::GetLifetimeReplicatedProps(Out); DOREPLIFETIME(AA, X);"), "Super");
        QCOMPARE(listOf("\nREGISTER(X);"), "=opaque=2");
        QCOMPARE(listOf("\n\nRegister(Out);"), "=opaque=3");
    }

    void findsUnmarkedWrites_data()
    {
        addColumns();
        QTest::newRow("assigned") << "void AA::F() { X = 1; }" << "AA::F X";
        QTest::newRow("changed in place") << "void AA::F() { X += 1; } void AA::G() { ++X; } void AA::H() { X.Add(1); }"
                                          << "AA::F X; AA::G X; AA::H X";
        QTest::newRow("read") << "void AA::F() { if (X == 1 || X <= 2 || X != 3) Y = X; Other->X = 1; }" << "";
        QTest::newRow("local") << "void AA::F(int32 X) { X = 1; } void AA::G() { int32 X = 0; X = 1; }" << "";
        QTest::newRow("marked") << "void AA::F() { X = 1; MARK_PROPERTY_DIRTY_FROM_NAME(AA, X, this); }" << "";
        QTest::newRow("another marked") << "void AA::F() { X = 1; MARK_PROPERTY_DIRTY_FROM_NAME(AA, Y, this); }"
                                        << "AA::F X";
        QTest::newRow("by a callee or a caller") << "void AA::F() { X = 1; G(); } void AA::H() { X = 2; }"
                                                    "void AA::G() { H(); MARK_PROPERTY_DIRTY_FROM_NAME(AA, X, this); }"
                                                 << "";
        QTest::newRow("own macro") << "void AA::F() { X = 1; SET_DIRTY(X); }" << "";
        QTest::newRow("never sent") << "AA::AA() { X = 1; } void AA::OnRep_X() { X = 2; }" << "";
    }

    void findsUnmarkedWrites()
    {
        QFETCH(const QString, body);
        QFETCH(const QString, expected);
        const QString list =
            listWith("FDoRepLifetimeParams P; P.bIsPushBased = true; DOREPLIFETIME_WITH_PARAMS(AA, X, P);");
        QCOMPARE(codeFacts(body + list, "unmarkedWrite"), expected);
    }

    void findsSerializedNames_data()
    {
        addColumns();
        QTest::newRow("chain") << "Ar << A << this->B; C.BulkSerialize(Ar);"
                               << "A=alwaysArchived; B=alwaysArchived; C=alwaysArchived";
        QTest::newRow("branch") << "if (Ar.IsLoading()) { Ar << A; } else Ar << B; Ar << C;"
                                << "A=sometimesArchived; B=sometimesArchived; C=alwaysArchived";
        QTest::newRow("early return") << "if (Ar.IsCooking()) return; Ar << A;" << "A=sometimesArchived";
        QTest::newRow("part") << "Ar << A.X; Ar.Serialize(&B, 4);" << "A=sometimesArchived; B";
        QTest::newRow("through a local") << "int32 L = A; Ar << L;" << "A";
    }

    void findsSerializedNames()
    {
        QFETCH(const QString, body);
        QFETCH(const QString, expected);
        QCOMPARE(codeFacts("void UA::Serialize(FArchive& Ar) { Super::Serialize(Ar); " + body + "}", "serializedName")
                     .remove("UA::Serialize "),
                 expected);
    }

    void findsObjectCreations_data()
    {
        addColumns();
        QTest::newRow("plain") << "X = NewObject<UA>(this); UA* L = NewObject<UA>(this);" << "X";
        QTest::newRow("flagged") << "X = NewObject<UA>(this, N, RF_Transient | RF_DuplicateTransient);"
                                 << "X=transient=duplicateTransient";
        QTest::newRow("through a local") << "UA* L = NewObject<UA>(this); X.Add(L); L->SetFlags(RF_Transient);"
                                         << "X=transient";
        QTest::newRow("flags in a variable")
            << "EObjectFlags F = RF_Transient; X = NewObject<UA>(this, N, F);" << "X=transient";
        QTest::newRow("cleared") << "X = NewObject<UA>(this, N, RF_Transient); X->ClearFlags(RF_Transient);" << "X";
        QTest::newRow("sometimes") << "X = NewObject<UA>(this); if (B) X->SetFlags(RF_Transient);"
                                   << "X=flagging=transient";
        QTest::newRow("spawned") << "FParams P; P.ObjectFlags |= RF_Transient; X = W->SpawnActor<AB>(C, P);"
                                 << "X=spawnActor=transient";
        QTest::newRow("also set elsewhere")
            << "X = NewObject<UA>(this, N, RF_Transient); } void AA::F(UA* In) { X = In; X = nullptr;"
            << "X=transient; X=other";
    }

    void findsObjectCreations()
    {
        QFETCH(const QString, body);
        QFETCH(const QString, expected);
        QCOMPARE(codeFacts("void AA::F() { " + body + "}", "objectCreation").remove("AA::F "), expected);
    }
};

PROPSCOPE_SUITE(BodyScanTest)

} // namespace propscope::test

#include "BodyScanTest.moc"
