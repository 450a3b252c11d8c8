#include "Lamp.h"

#include "Components/PointLightComponent.h"

ALamp::ALamp()
{
	Light = CreateDefaultSubobject<UPointLightComponent>(TEXT("Light"));
	RootComponent = Light;
	Shutters.Init(1.0f, 4);
}

void ALamp::SetReach(float NewReach)
{
	Reach = NewReach;
	Light->SetAttenuationRadius(Reach);
}

void ALamp::SetLit(bool bNewLit)
{
	bLit = bNewLit;
	Light->SetVisibility(bLit);
}

void ALamp::SetSoot(float NewSoot)
{
	Soot = NewSoot;
}

void ALamp::SetTint(FLinearColor NewTint)
{
	Tint = NewTint;
	Light->SetLightColor(Tint);
}

void ALamp::SetWickHeight(float NewHeight)
{
	WickHeight = FMath::Clamp(NewHeight, 2.0f, 20.0f);
}

void ALamp::PostLoad()
{
	Super::PostLoad();
	if (Brightness_DEPRECATED >= 0.0f)
	{
		Glow = Brightness_DEPRECATED / 100.0f;
	}
}
