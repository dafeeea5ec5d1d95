"""Turning a bank into a build. Imported only to build, never to ask."""
