#include "Ferry.h"

#include "Net/UnrealNetwork.h"

AFerry::AFerry()
{
	bReplicates = true;
}

void AFerry::GetLifetimeReplicatedProps(TArray<FLifetimeProperty>& OutLifetimeProps) const
{
	Super::GetLifetimeReplicatedProps(OutLifetimeProps);
	DOREPLIFETIME(AFerry, Passengers);
	DOREPLIFETIME_CONDITION(AFerry, Takings, COND_OwnerOnly);
}

void AFerry::OnRep_Passengers()
{
	SetActorTickEnabled(Passengers > 0);
}
