#pragma once

UCLASS()
class UErrand : public UObject
{
	GENERATED_BODY()
public:
	void Stop();
	void StopInEditor();
};
